"""Listing legal moves. The caller's arrays set the limit, since a crowded table has billions."""

import numpy as np

from cassino.kernel.bits import best_suits, counts, distinct, lowest, number
from cassino.kernel.duty import keeps_duty, owned_values
from cassino.kernel.groups import MOST_GROUPS, add_unions, list_groups, sums
from cassino.kernel.jit import Ints, entry, inline, internal
from cassino.kernel.state import (
    ALL_FACES,
    BUILD,
    BUILD_COUNT,
    CARD_SHIFT,
    FACE_RULE,
    FLIPPED,
    MAY_BUILD,
    MULTIPLE,
    TABLE,
    TURN,
    VALUE_SHIFT,
    capturing_values,
    cards_of,
    numbered,
    playable,
    value_of,
)

# Room for search: enough for any ordinary table, and a fair sample of a crowded one.
MOVE_ROOM = 512
WORK_ROOM = MOST_GROUPS + 48
# A step in planning a card's moves is a value's bit, shifted by what the card does at that value.
_CAPTURE, _BUILD, _RAISE = range(3)
_NO_BUILD = 0


def _next_subsets() -> Ints:
    """For the suits of one rank and a subset of them, the next subset of that size, in a cycle."""
    following = np.zeros(256, np.int64)
    for suits in range(16):
        for subset in range(16):
            cycle = [*range(subset + 1, 16), *range(subset + 1)]
            alike = (s for s in cycle if not s & ~suits and s.bit_count() == subset.bit_count())
            following[suits << 4 | subset] = next(alike, 0)
    return following


_NEXT_SUBSET = _next_subsets()


@inline
def _add_with_builds(state: Ints, head: int, value: int, work: Ints, end: int, out: Ints, count: int) -> int:
    """Append `head` with each union in `work` and each subset of the builds of this value."""
    joinable = 0
    for index in range(state[BUILD_COUNT]):
        joinable |= (value_of(state[BUILD + index]) == value) << index
    joined = joinable
    while True:
        base, remaining = head, joined
        while remaining:
            base |= cards_of(state[BUILD + lowest(remaining)])
            remaining &= remaining - 1
        if keeps_duty(state, base):
            # The empty union, which comes first if at all, is a move only with a build.
            first = MOST_GROUPS + ((cards_of(base) | work[MOST_GROUPS]) == 0)
            for index in range(first, min(end, first + len(out) - count)):
                out[count] = base | best_suits(state[TABLE], work[index])
                count += 1
        if not joined:
            return count
        joined = (joined - 1) & joinable


@internal
def list_moves(state: Ints, cards: int, out: Ints, work: Ints) -> tuple[int, bool]:
    """Write the moves of these playable cards that differ by rank, each with the best suits of the table.

    Returns their number, and whether that is all of them.
    """
    table, flipped = state[TABLE], state[FLIPPED]
    available, loose_sums = counts(table), sums(numbered(state, table))
    built = single = 0
    for index in range(state[BUILD_COUNT]):
        built |= 1 << 4 * value_of(state[BUILD + index])
        single |= (state[BUILD + index] & MULTIPLE == 0) << 4 * value_of(state[BUILD + index])
    present_values = loose_sums | built
    may_trail = (owned_values(state, state[TURN], 0) | flipped) == 0
    backers = playable(state) * state[MAY_BUILD]
    count, complete = 0, True
    while cards and count < len(out) - 4:
        card = lowest(cards)
        cards &= cards - 1
        head, shift = card << CARD_SHIFT, 4 * number(card)
        out[count] = head
        count += may_trail
        own_values = capturing_values(state, 1 << card)
        if not own_values:
            matches = (available >> (card & ~3)) & 15
            for taken in range(1, 1 + (matches if state[FACE_RULE] == ALL_FACES else min(matches, 1))):
                out[count] = head | best_suits(table, taken << (card & ~3))
                count += 1
            continue
        backed = capturing_values(state, backers & ~(1 << card))
        alone = own_values & present_values
        steps = alone << _CAPTURE | (backed & (alone | (loose_sums ^ 1) << shift)) << _BUILD
        steps |= (backed & single << shift) << _RAISE
        while steps:
            value, kind = lowest(steps) >> 2, lowest(steps) & 3
            steps &= steps - 1
            work[MOST_GROUPS] = 0
            end = MOST_GROUPS + (kind != _BUILD or own_values >> 4 * value & 1)
            if kind == _BUILD and value > number(card):
                # The played card's own group. Gathered in front, as there may be more than there is room.
                for index in range(
                    min(list_groups(value - number(card), available, work, 0), len(work) - end)
                ):
                    work[end] = work[index]
                    end += 1
            end = add_unions(value, available, work, end)
            before = count
            move = head | (kind != _CAPTURE) * value << VALUE_SHIFT
            for index in range(state[BUILD_COUNT] if kind == _RAISE else 1):
                raised = state[BUILD + index] if kind == _RAISE else _NO_BUILD
                if kind != _RAISE or (value_of(raised) + number(card) == value and not raised & MULTIPLE):
                    count = _add_with_builds(state, move | cards_of(raised), value, work, end, out, count)
            complete &= end < len(work) or count == before
    if flipped and not count:
        count = 1
    return count, complete and count < len(out) - 4


@inline
def list_distinct_moves(state: Ints, out: Ints, work: Ints) -> int:
    """`list_moves` as search needs it: of interchangeable hand cards, one."""
    return list_moves(state, distinct(playable(state)), out, work)[0]


@inline
def other_suits(table: int, first: int, move: int) -> int:
    """The next way to choose the move's ranks from the loose cards; after the last, `first` again."""
    ranks = move & table
    while ranks:
        shift = lowest(ranks) & ~3
        ranks &= ~(15 << shift)
        suits = table >> shift & 15
        subset = _NEXT_SUBSET[suits << 4 | (move >> shift & suits)]
        move = move & ~(suits << shift) | subset << shift
        if subset != first >> shift & suits:
            break
    return move


@entry
def legal_moves(state: Ints, cards: int, room: int, every_suit: bool) -> tuple[Ints, bool]:
    """Up to `room` legal moves of these cards, and whether they are all."""
    by_rank, out = np.empty(room, np.int64), np.empty(room, np.int64)
    # Finding a union twice is noticed by a scan, so their number is kept well below that of the moves.
    work = np.empty(MOST_GROUPS + 4 * int(room**0.5), np.int64)
    listed, complete = list_moves(state, cards & playable(state), by_rank, work)
    count = 0
    for index in range(listed):
        move = first = by_rank[index]
        while count < room:
            out[count] = move
            count += 1
            move = other_suits(state[TABLE], first, move) if every_suit else first
            if move == first:
                break
    return out[:count], complete and count < room
