"""The owner's duty: to hold a capturing card for every value that one owns."""

from cassino.kernel.bits import ALL_CARDS, HIGH_ACE, counts, fits
from cassino.kernel.jit import Ints, inline
from cassino.kernel.state import BUILD, BUILD_COUNT, HAND, TURN, card_of, cards_of, owner_of, value_of


@inline
def owned_values(state: Ints, seat: int, taken: int) -> int:
    """The values of the seat's builds, but for builds among the cards `taken`."""
    values = 0
    for index in range(state[BUILD_COUNT]):
        build = state[BUILD + index]
        values |= ((owner_of(build) == seat) & (build & taken == 0)) << 4 * value_of(build)
    return values


@inline
def backing_counts(values: int) -> int:
    """How many cards of each rank it takes to back these values: 1 and 14 need an ace each."""
    return ((values >> 4) & ALL_CARDS) + (values >> 4 * HIGH_ACE)


@inline
def owed_after(state: Ints, move: int) -> int:
    """The values that the mover owns after this move."""
    return (owned_values(state, state[TURN], cards_of(move)) | 1 << 4 * value_of(move)) & ~1


@inline
def keeps_duty(state: Ints, move: int) -> bool:
    rest = state[HAND + state[TURN]] & ~(1 << card_of(move))
    return fits(backing_counts(owed_after(state, move)), counts(rest))
