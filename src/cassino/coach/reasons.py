"""Why one move beats another, in facts that the mover can see. Nothing here searches."""

from collections.abc import Iterable
from itertools import islice

from cassino.coach.contrasts import CONTRASTS, HARMS, Contrast
from cassino.coach.counting import points_in, spades_in
from cassino.coach.merits import MERITS
from cassino.coach.outlook import Outlook
from cassino.coach.wording import describe
from cassino.game import Move, View
from cassino.words import Phrase

GENERAL_REASON = "hint.general"
"""The key of the one sentence that states no fact."""

_TIPS = {
    1: {"takes_points", "wins_points", "banks_points"},
    3: {"opens_sweep"},
    6: {"hold_back"},
    4: {"shelters_points"},
    5: {"pair", "safe_pair"},
    2: {"trails_face", "dead_face", "gives_spade"},
}


def explain(view: View, move: Move, other: Move | None) -> tuple[Phrase, ...]:
    """One or two sentences on why `move` beats `other`; None means that there is no other move."""
    chosen = Outlook(view, move)
    merits = [(rule, merit) for rule in MERITS if (merit := rule(chosen))]
    any_merit = [merit.phrase for _, merit in merits[:1]]
    if other is None:
        return (
            (Phrase("hint.only_trail"),) if move.kind == "trail" else (Phrase("hint.only_move"), *any_merit)
        )
    rival = Outlook(view, other)
    edge = [merit.phrase for rule, merit in merits if not (same := rule(rival)) or same.size < merit.size]
    contrast = _first(CONTRASTS, chosen, rival)
    if edge or contrast:
        return (*(edge[:1] or any_merit), *contrast)
    key = "hint.other_suit" if idea(other) == idea(move) else GENERAL_REASON
    return (*any_merit, Phrase(key, other=describe(other)))


def harm(view: View, move: Move, better: Move) -> tuple[Phrase, ...]:
    """At most one sentence on what is wrong with `move`, which doesn't name the better one."""
    return _first(HARMS, Outlook(view, better), Outlook(view, move))


def _first(rules: Iterable[Contrast], chosen: Outlook, other: Outlook) -> tuple[Phrase, ...]:
    return next(((phrase,) for rule in rules if (phrase := rule(chosen, other))), ())


def tip_for(reasons: Iterable[Phrase]) -> Phrase | None:
    """The weightiest of the six tips that the reasons illustrate."""
    keys = {reason.key.removeprefix("hint.") for reason in reasons}
    return next((Phrase(f"hint.tip_{tip}") for tip, shown in _TIPS.items() if keys & shown), None)


def idea(move: Move) -> tuple[object, ...]:
    """What is left of a move when suits that carry no points are ignored."""
    take = sorted((card.rank, card.points) for card in move.take)
    return (move.kind, move.value, move.card.rank, move.card.points, *take)


def obvious_alternative(view: View, move: Move, searched: Iterable[Move] = ()) -> Move | None:
    """What a beginner would play instead: the richest capture, or else the cheapest trail."""
    captures = [capture for card in view.playable if (capture := view.best_capture(card))]
    trails = [trail for card in view.playable if (trail := Move.trail(card)) in view.legal_moves]
    any_two = islice(view.legal_moves, 2)
    others = [other for other in (*captures, *trails, *searched, *any_two) if other != move]
    return max(others, key=lambda other: (idea(other) != idea(move), _appeal(view, other)), default=None)


def _appeal(view: View, move: Move) -> tuple[int, ...]:
    if move.kind == "capture":
        return (2, view.points_won(move), len(move.take), spades_in((move.card, *move.take)))
    if move.kind == "trail":
        return (1, -points_in([move.card]), -spades_in([move.card]), -move.card.rank)
    return (0, len(move.take))
