"""The kernel's inner functions as Python calls them."""

import numpy as np

from cassino.kernel.bits import HIGH_ACE, counts, distinct, fits, points, total
from cassino.kernel.duty import backing_counts, owned_values
from cassino.kernel.jit import Ints, entry
from cassino.kernel.legality import Fault, judge
from cassino.kernel.packing import best_packing
from cassino.kernel.play import award_leftovers, deal, is_sweep, play
from cassino.kernel.score import match_result, round_points, score_items
from cassino.kernel.state import (
    FACE_RULE,
    HAND,
    MAX_SEATS,
    MULTIPLE,
    ROYAL,
    SIDES,
    SWEEPS_SCORE,
    TOTAL,
    card_of,
    cards_of,
    is_capture,
    numbered,
    playable,
    value_of,
)


@entry
def deal_opening(state: Ints, stock: Ints) -> None:
    deal(state, stock)


@entry
def play_if_legal(state: Ints, stock: Ints, move: int) -> bool:
    if judge(state, move)[0] != Fault.NONE.value:
        return False
    play(state, stock, move)
    return True


@entry
def distinct_cards(state: Ints) -> int:
    return distinct(playable(state))


@entry
def winnings(state: Ints, move: int) -> tuple[int, bool]:
    """The points that a move wins at once, and whether it sweeps."""
    sweeps = is_sweep(state, move)
    won = points(cards_of(move) | 1 << card_of(move)) + sweeps * state[SWEEPS_SCORE]
    return (won if is_capture(move) else 0), sweeps


@entry
def settle(state: Ints, items: Ints) -> tuple[bool, int]:
    """Score a finished round: award the leftovers, add to the totals, and fill a row of `items` a side."""
    award_leftovers(state)
    totals = np.empty(MAX_SEATS, np.int64)
    for side in range(state[SIDES]):
        for column, item in enumerate(score_items(state, side)):
            items[side, column] = item
        totals[side] = state[TOTAL + side] = state[TOTAL + side] + round_points(state, side)
    return match_result(state, totals)


@entry
def is_sound_build(state: Ints, build: int) -> bool:
    """Whether the build's cards make its value, in one group or several as it says."""
    cards, value = cards_of(build), value_of(build)
    if numbered(state, cards) != cards or not cards & (cards - 1) or value > HIGH_ACE:
        return False
    if (total(cards) != value) != (build & MULTIPLE != 0) or (value > 10 and state[FACE_RULE] != ROYAL):
        return False
    while best_packing(cards, value) != cards:
        # Aces may have been played onto it as 14.
        if value != HIGH_ACE or not cards & 15:
            return False
        cards &= cards - 1
    return cards != 0


@entry
def backs_builds(state: Ints, seat: int) -> bool:
    """Whether the seat's hand holds a card for each value that it owns."""
    return fits(backing_counts(owned_values(state, seat, 0)), counts(state[HAND + seat]))
