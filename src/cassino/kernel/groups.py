"""Groups: the ways in which loose cards add up to a value. Suits don't matter, so a group is its counts."""

from collections.abc import Iterator

import numpy as np

from cassino.kernel.bits import HIGH_ACE, fits, lowest, number
from cassino.kernel.jit import Ints, inline

MOST_GROUPS = 128  # Of one value; 14 has 99.
_ROW = 64
_RANK_PAIRS = 7
_PAIR_COUNTS = 0x45
_ALL_VALUES = (1 << 4 * HIGH_ACE + 1) - 1


def _partitions(value: int, largest: int) -> Iterator[int]:
    if value == 0:
        yield 0
    for part in range(min(value, largest), 0, -1):
        shift = 4 * (part - 1)
        yield from (rest + (1 << shift) for rest in _partitions(value - part, part) if rest >> shift & 15 < 4)


def _tabulate() -> tuple[Ints, Ints]:
    """Each value's groups, largest card first, and for the counts of two ranks the groups that they allow."""
    groups = np.full((HIGH_ACE + 1, MOST_GROUPS), -1, np.int64)
    for value in range(HIGH_ACE + 1):
        found = list(_partitions(value, 13))
        groups[value, : len(found)] = found
    needed = groups.reshape(-1, 1, 1, _ROW) >> 8 * np.arange(_RANK_PAIRS).reshape(-1, 1, 1)
    held = np.arange(_PAIR_COUNTS).reshape(-1, 1)
    allowed = (needed & 15 <= held & 15) & (needed >> 4 & 15 <= held >> 4)
    return groups.ravel(), (allowed << np.arange(_ROW)).sum(axis=-1).ravel()


_GROUPS, _ALLOWED = _tabulate()


@inline
def sums(cards: int) -> int:
    """The values that some of these cards add up to, 0 included."""
    values = 1
    while cards:
        values |= values << 4 * number(lowest(cards))
        cards &= cards - 1
    return values & _ALL_VALUES


@inline
def list_groups(value: int, available: int, out: Ints, count: int) -> int:
    """Append the groups of this value that fit in the counts `available`; return the new length."""
    # Only the values over 12 fill a second row of 64.
    for row in range(2 * value, 2 * value + 1 + (value > 12)):
        fitting = -1
        for pair in range(_RANK_PAIRS):
            fitting &= _ALLOWED[(row * _RANK_PAIRS + pair) * _PAIR_COUNTS + ((available >> 8 * pair) & 255)]
        while fitting:
            out[count] = _GROUPS[row * _ROW + lowest(fitting)]
            count += 1
            fitting &= fitting - 1
    return count


@inline
def add_unions(value: int, available: int, work: Ints, end: int) -> int:
    """Extend `work[MOST_GROUPS:end]` by each way of adding groups of this value, until `work` is full."""
    for index in range(list_groups(value, available, work, 0)):
        source = MOST_GROUPS
        while source < end < len(work):
            union = work[source] + work[index]
            source += 1
            if fits(union, available):
                known = MOST_GROUPS
                work[end] = union
                while work[known] != union:
                    known += 1
                end += known == end
    return end
