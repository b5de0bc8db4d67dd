"""A set position with one move to find: what a lesson's step and a puzzle have in common."""

from dataclasses import dataclass
from typing import Protocol

from cassino.game import Move, Position
from cassino.words import Phrase


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a try was right, and why. `replies` are the moves that follow a right one."""

    right: bool
    reasons: tuple[Phrase, ...]
    replies: tuple[Move, ...] = ()


class Exercise(Protocol):
    @property
    def position(self) -> Position:
        """The learner sits in the seat to move, and is shown only what that seat may know."""

    @property
    def task(self) -> Phrase:
        """What the learner is asked to do."""

    @property
    def answer(self) -> Move:
        """A right move, for a learner who gives up."""

    def judge(self, move: Move) -> Verdict:
        """The verdict on a legal move."""


def attempt(exercise: Exercise, move: Move) -> Verdict:
    """The verdict on any move. For an illegal one, the reason is the rule that it breaks."""
    if broken := exercise.position.refusal(move):
        return Verdict(False, (broken,))
    return exercise.judge(move)
