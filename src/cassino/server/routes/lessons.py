"""The tutorial's lessons."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cassino.coach.lesson_step import Step
from cassino.coach.lessons import lessons
from cassino.server.codec import reply
from cassino.server.routes.exercises import exercise_routes


async def course(_: Request) -> Response:
    """Each lesson's name, its number of steps, and its first answer as a picture of its idea."""
    return reply(
        [
            {"name": name, "steps": len(steps), "move": steps[0].answer.to_json()}
            for name, steps in lessons().items()
        ]
    )


def _find_step(path: Mapping[str, str]) -> Step | None:
    numbered = {str(number): step for number, step in enumerate(lessons().get(path["lesson"], ()), 1)}
    return numbered.get(path["step"])


routes = [Route("/api/lessons", course), *exercise_routes("/api/lessons/{lesson}/{step}", _find_step)]
