"""Positions with one clearly best idea. All that judging needs is stored, so nothing here searches."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

import msgspec

from cassino.coach.counting import known_hand
from cassino.coach.reasons import explain, harm
from cassino.coach.wording import describe
from cassino.game import Card, Move, View
from cassino.words import Phrase

PUZZLE_FILE = files("cassino.coach") / "puzzles.jsonl"


@dataclass(frozen=True)
class Verdict:
    solved: bool
    reasons: tuple[Phrase, ...]
    """The explanation if solved; else what is wrong with the try, without giving the answer away."""


@dataclass(frozen=True)
class Puzzle:
    grade: int
    """From 1, a sweep in plain sight, to 5, exact play in the last deal."""
    theme: str
    view: View
    answers: tuple[Move, ...]
    """The best move, then the same idea in other suits."""
    tempting: Move
    """The wrong move that the explanation compares the answer with."""
    losses: dict[Move, float]
    """For every other legal move, the points of lead that it gives up."""
    line: tuple[Move, ...] = ()
    """In the last deal: best play on both sides to the end of the round."""

    @property
    def id(self) -> str:
        """Depends on the position alone, so a mark of "solved" never passes to another puzzle."""
        cards = (self.view.hand, self.view.table, *self.view.captured)
        return sha256(msgspec.json.encode([list(map(str, part)) for part in cards])).hexdigest()[:8]

    @property
    def solution(self) -> Move:
        return self.answers[0]

    @property
    def grade_name(self) -> Phrase:
        return Phrase(f"puzzle.grade_{self.grade}")

    @property
    def prompt(self) -> Phrase:
        return Phrase(f"puzzle.prompt_{self.theme}")

    @property
    def known_hand(self) -> tuple[Card, ...]:
        """The opponent's cards, where counting reveals them."""
        return known_hand(self.view)

    @property
    def explanation(self) -> tuple[Phrase, ...]:
        return self._explained(self.solution)

    def judge(self, move: Move) -> Verdict:
        """Raises IllegalMoveError for a move that the rules forbid."""
        self.view.check(move)
        if move in self.answers:
            return Verdict(True, self._explained(move))
        return Verdict(
            False, (*harm(self.view, move, self.solution), self._margin("loses", self.losses[move]))
        )

    def _explained(self, answer: Move) -> tuple[Phrase, ...]:
        reasons = list(explain(self.view, answer, self.tempting))
        if self.line[:1] == (answer,):
            reply, follow_up = map(describe, self.line[1:3])
            reasons.append(Phrase("puzzle.continuation", reply=reply, follow_up=follow_up))
        return (*reasons, self._margin("gains", min(self.losses.values())))

    def _margin(self, verb: str, points: float) -> Phrase:
        return Phrase(f"puzzle.{verb}_{'exactly' if self.line else 'about'}", count=max(1, round(points)))

    def to_json(self) -> dict[str, Any]:
        return {
            "grade": self.grade,
            "theme": self.theme,
            "view": self.view.to_json(),
            "answers": list(map(str, self.answers)),
            "tempting": str(self.tempting),
            "losses": {str(move): round(loss, 1) for move, loss in self.losses.items()},
            "line": list(map(str, self.line)),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Puzzle":
        return cls(
            data["grade"],
            data["theme"],
            View.from_json(data["view"]),
            tuple(map(Move.parse, data["answers"])),
            Move.parse(data["tempting"]),
            {Move.parse(move): loss for move, loss in data["losses"].items()},
            tuple(map(Move.parse, data["line"])),
        )


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The puzzles that ship with the package, easiest first."""
    return tuple(map(Puzzle.from_json, msgspec.json.Decoder().decode_lines(PUZZLE_FILE.read_bytes())))
