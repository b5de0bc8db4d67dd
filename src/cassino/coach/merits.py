"""What can be said for a move. Each rule reads one outlook, and they are listed weightiest first."""

from collections.abc import Callable
from typing import NamedTuple

from cassino.coach.counting import (
    Race,
    card_race,
    is_rival,
    own_side,
    points_in,
    rivals_play_again,
    spade_race,
    spades_in,
    sure_total,
)
from cassino.coach.outlook import Outlook
from cassino.coach.wording import named
from cassino.words import Phrase

_FEW_TAKERS = 2


class Merit(NamedTuple):
    phrase: Phrase
    size: int = 1
    """How much of this merit the move has, so that two moves can be compared."""


def _reaches_target(outlook: Outlook) -> Merit | None:
    view, target = outlook.view, outlook.view.rules.target
    if target and sure_total(view) < target <= sure_total(view, outlook.won, outlook.sweeps):
        return Merit(Phrase("hint.reaches_target", target=target))
    return None


def _sweeps(outlook: Outlook) -> Merit | None:
    return Merit(Phrase("hint.sweeps")) if outlook.sweeps else None


def _wins_points(outlook: Outlook) -> Merit | None:
    cards = tuple(card for card in outlook.won if card.points)
    if not cards:
        return None
    key = "hint.banks_points" if cards == (outlook.move.card,) else "hint.wins_points"
    if outlook.move.card not in cards and rivals_play_again(outlook.view):
        key = "hint.takes_points"
    return Merit(Phrase(key, cards=cards, count=points_in(cards)), points_in(cards))


def _clinches_cards(outlook: Outlook) -> Merit | None:
    view = outlook.view
    if card_race(view) is Race.OPEN and card_race(view, outlook.won) is Race.WON:
        return Merit(
            Phrase("hint.clinches_cards", count=view.tallies[own_side(view)].cards + len(outlook.won))
        )
    return None


def _clinches_spades(outlook: Outlook) -> Merit | None:
    view = outlook.view
    if spade_race(view) is Race.OPEN and spade_race(view, outlook.won) is Race.WON:
        count = view.tallies[own_side(view)].spades + spades_in(outlook.won)
        return Merit(Phrase("hint.clinches_spades", count=count))
    return None


def _takes_leftovers(outlook: Outlook) -> Merit | None:
    view = outlook.view
    if outlook.won and outlook.table and not view.stock_size and not rivals_play_again(view):
        return Merit(Phrase("hint.takes_leftovers"))
    return None


def _steals_build(outlook: Outlook) -> Merit | None:
    for build in outlook.builds_used:
        if is_rival(outlook.view, build.owner):
            if outlook.won:
                return Merit(Phrase("hint.steals_build", value=build.value))
            if outlook.built and outlook.built.value != build.value:
                return Merit(Phrase("hint.raises_build", old=build.value, value=outlook.built.value))
    return None


def _collects_build(outlook: Outlook) -> Merit | None:
    if not outlook.won:
        return None
    for build in outlook.builds_used:
        if not is_rival(outlook.view, build.owner) and outlook.thieves_of(build):
            return Merit(Phrase("hint.collects_build", value=build.value))
    return None


def _spades_matter(outlook: Outlook) -> Merit | None:
    view, spades = outlook.view, spades_in(outlook.won)
    if not spades or spade_race(view) is not Race.OPEN or card_race(view) is Race.OPEN:
        return None
    key = "hint.spades_after_cards_won" if card_race(view) is Race.WON else "hint.spades_after_cards_lost"
    return Merit(Phrase(key, cards=view.tallies[own_side(view)].cards, count=spades), spades)


def _gains_cards(outlook: Outlook) -> Merit | None:
    if outlook.won and card_race(outlook.view) is Race.OPEN:
        return Merit(Phrase("hint.gains_cards", count=len(outlook.won)), len(outlook.won))
    return None


def _gains_spades(outlook: Outlook) -> Merit | None:
    spades = spades_in(outlook.won)
    if spades and spade_race(outlook.view) is Race.OPEN:
        return Merit(Phrase("hint.gains_spades", count=spades), spades)
    return None


def _captures_late(outlook: Outlook) -> Merit | None:
    return Merit(Phrase("hint.captures_late")) if outlook.won and not outlook.view.stock_size else None


def _safe_build(outlook: Outlook) -> Merit | None:
    build = outlook.built
    if build is None or outlook.thieves_of(build):
        return None
    key = "hint.safe_build" if build.multiple else "hint.safe_single_build"
    return Merit(Phrase(key, value=build.value), len(build.cards))


def _builds_for_points(outlook: Outlook) -> Merit | None:
    plan = outlook.plan
    if outlook.built is None or plan is None:
        return None
    cards = tuple(card for card in outlook.built.cards if card.points)
    if not cards:
        return None
    return Merit(Phrase("hint.shelters_points", cards=cards, card=plan.card), points_in(cards))


def _sets_up_points(outlook: Outlook) -> Merit | None:
    plan = outlook.plan
    if plan and plan.card.points:
        return Merit(Phrase("hint.sets_up_points", card=plan.card, count=plan.card.points), plan.card.points)
    return None


def _builds_for_cards(outlook: Outlook) -> Merit | None:
    plan = outlook.plan
    if outlook.built and plan:
        return Merit(Phrase("hint.build_plan", card=plan.card, count=len(plan.take)), len(plan.take))
    return None


def _trails_one_of_a_pair(outlook: Outlook) -> Merit | None:
    plan, card = outlook.plan, outlook.move.card
    if plan is None or outlook.built or plan.card.rank != card.rank:
        return None
    key = "hint.safe_pair" if outlook.is_numberless(card) and not outlook.takers_of(card) else "hint.pair"
    return Merit(Phrase(key, rank=card.rank_label, card=plan.card))


def _trails_for_a_sum(outlook: Outlook) -> Merit | None:
    plan = outlook.plan
    if plan is None or outlook.built or plan.card.rank == outlook.move.card.rank:
        return None
    return Merit(Phrase("hint.sum_plan", card=plan.card, take=named(plan.take)), len(plan.take))


def _trails_for_a_build(outlook: Outlook) -> Merit | None:
    if outlook.move.kind != "trail" or outlook.is_doomed:
        return None
    build = next((build for build in outlook.next_builds if outlook.move.card in build.take), None)
    if build is None:
        return None
    return Merit(Phrase("hint.trail_for_build", card=build.card, value=build.value), len(build.take))


def _trails_points_safely(outlook: Outlook) -> Merit | None:
    card = outlook.move.card
    if outlook.move.kind != "trail" or not card.points or outlook.is_doomed:
        return None
    if (takers := outlook.takers_of(card)) <= _FEW_TAKERS:
        key = "hint.few_want_points" if takers else "hint.none_want_points"
        return Merit(Phrase(key, card=card, count=takers))
    return None


def _leaves_nothing(outlook: Outlook) -> Merit | None:
    if outlook.table and rivals_play_again(outlook.view) and not outlook.threats:
        return Merit(Phrase("hint.leaves_nothing"))
    return None


def _trails_face(outlook: Outlook) -> Merit | None:
    card = outlook.move.card
    if outlook.move.kind != "trail" or not outlook.is_numberless(card) or not rivals_play_again(outlook.view):
        return None
    if not outlook.takers_of(card):
        return Merit(Phrase("hint.dead_face", rank=card.rank_label), 2)
    return None if outlook.is_doomed else Merit(Phrase("hint.trails_face", rank=card.rank_label))


MERITS: tuple[Callable[[Outlook], Merit | None], ...] = (
    _reaches_target,
    _sweeps,
    _wins_points,
    _clinches_cards,
    _clinches_spades,
    _takes_leftovers,
    _steals_build,
    _collects_build,
    _spades_matter,
    _gains_cards,
    _gains_spades,
    _captures_late,
    _builds_for_points,
    _safe_build,
    _sets_up_points,
    _builds_for_cards,
    _trails_one_of_a_pair,
    _trails_for_a_sum,
    _trails_for_a_build,
    _trails_points_safely,
    _leaves_nothing,
    _trails_face,
)
