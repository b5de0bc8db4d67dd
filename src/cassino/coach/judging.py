"""Whether a move was a mistake, from what its player could see."""

from dataclasses import dataclass

from cassino.bots import Candidate, analyse
from cassino.coach.outlook import Outlook
from cassino.coach.reasons import explain
from cassino.game import Card, Move, View
from cassino.words import Phrase

SMALLEST_MISTAKE = 0.75
"""Points. A smaller loss isn't worth a player's attention, however sure it is."""
NOISE_ERRORS = 2.0
"""A loss within this many standard errors may be luck of the sampling."""

_FIRST_LOOK_EFFORT = 0.5
_SECOND_LOOK_EFFORT = 2.0
_BIG_CASSINO = Card.parse("TD")


@dataclass(frozen=True)
class MoveReview:
    index: int
    """How many moves of the round came before it."""
    seat: int
    move: Move
    loss: float = 0.0
    """Points of lead given up against the best move; 0 when within the estimate's noise."""
    better: Move | None = None
    """Set for a mistake, and only then."""
    reasons: tuple[Phrase, ...] = ()

    @property
    def is_mistake(self) -> bool:
        return self.better is not None


def judge_move(view: View, move: Move, index: int = 0) -> MoveReview:
    """Weigh `move` against the alternatives. The same view, move and index give the same judgement."""
    rescue = _rescue_of_big_cassino(view, move)
    best, played = _weigh(view, move, 2 * index, _FIRST_LOOK_EFFORT)
    if not rescue and played.loss < SMALLEST_MISTAKE / 2:
        return MoveReview(index, view.seat, move, _sure_loss(played))

    # The best of many noisy estimates is too high, so a suspect is tried again on fresh samples.
    moves = (move, best.move, *rescue)
    candidates = analyse(view, 2 * index + 1, moves, _SECOND_LOOK_EFFORT).candidates
    by_move = {candidate.move: candidate for candidate in candidates}
    played, better = by_move[move], candidates[0].move
    loss = _sure_loss(played)
    if loss < SMALLEST_MISTAKE:
        saviour = min((by_move[other] for other in rescue), key=lambda other: other.loss, default=None)
        if saviour is None or _is_surely_worse(saviour, played):
            return MoveReview(index, view.seat, move, loss)
        better, loss = saviour.move, max(0.0, played.loss - saviour.loss)
    return MoveReview(index, view.seat, move, loss, better, explain(view, better, move))


def _weigh(view: View, move: Move, seed: int, effort: float) -> tuple[Candidate, Candidate]:
    candidates = analyse(view, seed, (move,), effort).candidates
    return candidates[0], next(candidate for candidate in candidates if candidate.move == move)


def _sure_loss(candidate: Candidate) -> float:
    return candidate.loss if candidate.loss > NOISE_ERRORS * candidate.error else 0.0


def _is_surely_worse(one: Candidate, other: Candidate) -> bool:
    return one.loss - other.loss > NOISE_ERRORS * max(one.error, other.error)


def _rescue_of_big_cassino(view: View, move: Move) -> tuple[Move, ...]:
    """The moves that would have kept ♦10 from the opponents, if `move` leaves it to them for no points."""
    outlook = Outlook(view, move)
    if _BIG_CASSINO not in outlook.loose or view.points_won(move) or not outlook.threats_to(_BIG_CASSINO):
        return ()
    return tuple(
        capture
        for card in view.playable
        if (capture := view.best_capture(card)) and _BIG_CASSINO in (card, *capture.take)
    )
