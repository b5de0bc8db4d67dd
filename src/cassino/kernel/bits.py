"""Sets of cards as bit masks.

A card is `rank * 4 + suit` (ace to king; spades, hearts, diamonds, clubs), so each rank has one nibble.
Two more encodings share that grid: *counts* holds in each nibble how many cards there are of the rank,
and *values* has bit `4 * value` set for each value from 0 to 14.
"""

from typing import Any

from numba import boolean, int64
from numba.extending import intrinsic

from cassino.kernel.jit import inline

ALL_CARDS = (1 << 52) - 1
EACH_RANK = ALL_CARDS // 15
SPADES = EACH_RANK
ACES = 15
FACES = ALL_CARDS >> 40 << 40
TEN_OF_DIAMONDS = 1 << 38
TWO_OF_SPADES = 1 << 4
SCORING_CARDS = ACES | TWO_OF_SPADES | TEN_OF_DIAMONDS
HIGH_ACE = 14
POINT_WORTH = 1 << 12
_GUARDS = EACH_RANK * 8


@intrinsic
def _count_bits(context: Any, mask: Any) -> Any:
    return int64(int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@intrinsic
def _count_trailing_zeros(context: Any, mask: Any) -> Any:
    def emit(target: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], target.get_constant(boolean, False))

    return int64(int64), emit


@inline
def size(cards: int) -> int:
    return int(_count_bits(cards))  # type: ignore[call-arg]


@inline
def lowest(cards: int) -> int:
    """The index of the lowest bit that is set."""
    return int(_count_trailing_zeros(cards))  # type: ignore[call-arg]


@inline
def number(card: int) -> int:
    return (card >> 2) + 1


@inline
def rank_cards(card: int) -> int:
    """All four cards of this card's rank."""
    return 15 << (card & ~3)


@inline
def counts(cards: int) -> int:
    pairs = cards - ((cards >> 1) & (EACH_RANK * 5))
    return (pairs & (EACH_RANK * 3)) + ((pairs >> 2) & (EACH_RANK * 3))


@inline
def fits(wanted: int, available: int) -> bool:
    """Whether the counts `wanted` (8 a rank at most) are all within the counts `available`."""
    return ((available | _GUARDS) - wanted) & _GUARDS == _GUARDS


@inline
def present(rank_counts: int) -> int:
    """The counts, cut to one a rank."""
    return ((rank_counts + EACH_RANK * 7) >> 3) & EACH_RANK


@inline
def total(cards: int) -> int:
    """The sum of the cards' numbers."""
    result = 0
    while cards:
        result += number(lowest(cards))
        cards &= cards - 1
    return result


@inline
def points(cards: int) -> int:
    return size(cards & SCORING_CARDS) + size(cards & TEN_OF_DIAMONDS)


@inline
def worth(cards: int) -> int:
    """Orders sets by points, then cards, then spades."""
    return points(cards) * POINT_WORTH + size(cards) * 64 + size(cards & SPADES)


@inline
def best_suits(cards: int, wanted: int) -> int:
    """The subset of `cards` with the counts `wanted` that is worth most."""
    chosen = cards & TEN_OF_DIAMONDS & (present(wanted) << 2)
    cards ^= chosen
    wanted -= chosen >> 2
    for suit in range(4):
        taken = (cards >> suit) & present(wanted)
        wanted -= taken
        chosen |= taken << suit
    return chosen


@inline
def distinct(cards: int) -> int:
    """One of each set of interchangeable cards: those of one rank that are neither spades nor ♦10."""
    plain = cards & ~(SPADES | TEN_OF_DIAMONDS)
    repeats = ((plain << 1) & (EACH_RANK * 12)) | ((plain << 2) & (EACH_RANK * 8))
    return cards & ~(plain & repeats)
