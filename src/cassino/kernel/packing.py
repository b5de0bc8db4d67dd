"""Packing loose cards into groups of one value, without enumerating the ways.

A card over half the value never shares a group with another such card. So all that matters about a partial
packing is how many of each *small* rank it has used: 5**7 cases at most, however crowded the table.
"""

import numpy as np

from cassino.kernel.bits import best_suits, counts, fits, lowest, number, worth
from cassino.kernel.groups import MOST_GROUPS, list_groups
from cassino.kernel.jit import Ints, entry, inline

_UNREACHED = -1


@inline
def _case_number(used: int, small: int) -> int:
    """Numbers the subsets of the counts `small` densely, and so that the numbers add as the counts do."""
    result, stride = 0, 1
    while small:
        result += (used & 15) * stride
        stride *= (small & 15) + 1
        used >>= 4
        small >>= 4
    return result


@inline
def _extend(used: Ints, large: Ints, groups: Ints, steps: Ints, small: int, gap: int, card: int) -> None:
    """Add groups of small cards worth `gap`: one that completes the set `card`, or, with none, any number."""
    count = list_groups(gap, small, groups, 0)
    for index in range(count):
        steps[index] = _case_number(groups[index], small)
    for visit in range(len(used)):
        # Cases only lead upward, so going down uses a card once and going up repeats groups.
        case = len(used) - 1 - visit if card else visit
        if used[case] == _UNREACHED:
            continue
        taken = large[case] | card
        for index in range(count):
            after = case + steps[index]
            if fits(used[case] + groups[index], small) and (
                used[after] == _UNREACHED or worth(taken) > worth(large[after])
            ):
                used[after] = used[case] + groups[index]
                large[after] = taken


@entry
def best_packing(cards: int, value: int) -> int:
    """The subset of these numbered cards that splits into groups of this value and is worth most."""
    matching = cards & (15 << 4 * (value - 1))
    below = cards & ((1 << 4 * (value - 1)) - 1)
    small_cards = below & ((1 << 4 * (value // 2)) - 1)
    if not small_cards:
        return matching
    small = counts(small_cards)
    cases = _case_number(small, small) + 1
    used, large = np.empty(cases, np.int64), np.empty(cases, np.int64)
    groups, steps = np.empty(MOST_GROUPS, np.int64), np.empty(MOST_GROUPS, np.int64)
    for case in range(cases):
        used[case] = _UNREACHED
    used[0] = large[0] = 0
    waiting = below ^ small_cards
    while True:
        card = waiting & -waiting
        _extend(used, large, groups, steps, small, value - number(lowest(card)) if card else value, card)
        if not card:
            break
        waiting ^= card
    best = 0
    for case in range(cases):
        if used[case] != _UNREACHED:
            packed = large[case] | best_suits(small_cards, used[case])
            if worth(packed) > worth(best):
                best = packed
    return matching | best


@entry
def first_group(cards: int, value: int) -> int:
    """Of cards that split wholly into groups of this value, one group with a highest card."""
    groups = np.empty(MOST_GROUPS, np.int64)
    for index in range(list_groups(value, counts(cards), groups, 0)):
        group = best_suits(cards, groups[index])
        if best_packing(cards ^ group, value) == cards ^ group:
            return group
    return 0
