from .exercise import Verdict
from .hints import Hint, hint
from .judging import MoveReview, judge_move
from .puzzle import Puzzle, puzzles
from .reasons import explain
from .review import MatchReview, RoundReview, SideSummary, review_match, review_round
from .wording import describe

__all__ = [
    "Hint",
    "MatchReview",
    "MoveReview",
    "Puzzle",
    "RoundReview",
    "SideSummary",
    "Verdict",
    "describe",
    "explain",
    "hint",
    "judge_move",
    "puzzles",
    "review_match",
    "review_round",
]
