"""A round as one array of integers, and builds and moves as one integer each.

The stock is a second array with its top at `STOCK_SIZE - 1`. Play never writes to it, so copies share it.
"""

from cassino.kernel.bits import ALL_CARDS, FACES, HIGH_ACE, counts, present
from cassino.kernel.jit import Ints, inline

MAX_SEATS = 4
HAND_SIZE = 4
# Each build costs its maker a card, and the last card of a hand can't build.
MAX_BUILDS = MAX_SEATS * (HAND_SIZE - 1)
# Scores are whole twelfths, since a point may be split two, three or four ways.
POINT = 12
NOBODY = -1
ONE_FACE, ALL_FACES, ROYAL = range(3)

# The rules. TARGET is in twelfths, and 0 for a single round.
PLAYERS, SIDES, TARGET, SWEEPS_SCORE, MAY_BUILD, FACE_RULE, SPLIT_TIES, FLIP = range(8)
# TABLE is the loose cards, FLIPPED a set of one card or none.
DEALER, TURN, TABLE, FLIPPED, LAST_CAPTURER, STOCK_SIZE, BUILD_COUNT = range(8, 15)
# The first of several slots each: one a seat, but TOTAL one a side and BUILD one a build.
HAND, PILE, SWEEPS, TOTAL, BUILD = range(15, 15 + 5 * MAX_SEATS, MAX_SEATS)
STATE_SIZE = BUILD + MAX_BUILDS

# Builds and moves both hold their table cards in the low 52 bits, and above those a build's value.
VALUE_SHIFT = 52
CARD_SHIFT = OWNER_SHIFT = 56
MULTIPLE = 1 << 58


@inline
def cards_of(build_or_move: int) -> int:
    return build_or_move & ALL_CARDS


@inline
def value_of(build_or_move: int) -> int:
    """The announced value; 0 for a move that is no build."""
    return (build_or_move >> VALUE_SHIFT) & 15


@inline
def owner_of(build: int) -> int:
    return (build >> OWNER_SHIFT) & 3


@inline
def card_of(move: int) -> int:
    return move >> CARD_SHIFT


@inline
def is_capture(move: int) -> bool:
    return cards_of(move) != 0 and value_of(move) == 0


@inline
def next_seat(state: Ints, seat: int) -> int:
    return seat + 1 if seat + 1 < state[PLAYERS] else 0


@inline
def side_of(state: Ints, seat: int) -> int:
    return seat if seat < state[SIDES] else seat - 2


@inline
def playable(state: Ints) -> int:
    """The cards of which the player to move must play one."""
    return int(state[FLIPPED] if state[FLIPPED] else state[HAND + state[TURN]])


@inline
def in_hands(state: Ints) -> int:
    return int(state[HAND] | state[HAND + 1] | state[HAND + 2] | state[HAND + 3])


@inline
def in_builds(state: Ints) -> int:
    cards = 0
    for index in range(state[BUILD_COUNT]):
        cards |= state[BUILD + index]
    return cards_of(cards)


@inline
def numbered(state: Ints, cards: int) -> int:
    """Those of the cards that have a number."""
    return cards if state[FACE_RULE] == ROYAL else cards & ~FACES


@inline
def capturing_values(state: Ints, cards: int) -> int:
    """The values that one or another of these cards can take."""
    ranks = present(counts(numbered(state, cards)))
    high_ace = ranks & (state[FACE_RULE] == ROYAL)
    return int(ranks << 4 | high_ace << 4 * HIGH_ACE)


@inline
def copy_state(target: Ints, source: Ints) -> None:
    for slot in range(STATE_SIZE):
        target[slot] = source[slot]
