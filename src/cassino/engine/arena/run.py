"""Running the arena."""

from collections.abc import Generator
from contextlib import closing

from cassino.bots import warm_up
from cassino.engine.arena.entrants import Contestant, command_of, name_of
from cassino.engine.arena.report import Report, Scoreboard
from cassino.engine.arena.settings import Settings
from cassino.engine.arena.workers import outcomes


def standings(
    a: Contestant, b: Contestant, settings: Settings, jobs: int = 1
) -> Generator[Report, None, None]:
    """The report so far, after each deal."""
    for contestant in (a, b):
        if isinstance(contestant, str):
            command_of(contestant)  # a misspelt name is refused before anything starts
    if jobs > 1:
        warm_up()  # once here, or every worker would compile
    scoreboard = Scoreboard(name_of(a), name_of(b), settings)
    with closing(outcomes(a, b, settings, jobs)) as played:
        for outcome in played:
            report = scoreboard.add(outcome)
            yield report
            if report.test and report.test.verdict != "undecided":
                return


def compare(a: Contestant, b: Contestant, settings: Settings | None = None, jobs: int = 1) -> Report:
    """Play A against B on mirrored deals. With more than one job, a function must be one that pickles."""
    for report in standings(a, b, settings or Settings(), jobs):
        latest = report
    return latest
