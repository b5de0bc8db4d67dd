"""What the net is told about the table that a move leaves: only what the mover can see."""

from itertools import accumulate

from cassino.bots.world import (
    PASSED,
    SHOWN,
    SPURNED,
    Survey,
    deals_to_come,
    rank_shift,
    survey,
    unseen_by,
)
from cassino.kernel.bits import SPADES, TEN_OF_DIAMONDS, TWO_OF_SPADES, counts, lowest, points, present, size
from cassino.kernel.jit import Ints, inline, internal
from cassino.kernel.score import side_pile
from cassino.kernel.state import (
    BUILD,
    BUILD_COUNT,
    DEALER,
    FACE_RULE,
    FLIP,
    HAND,
    LAST_CAPTURER,
    MAY_BUILD,
    MULTIPLE,
    NOBODY,
    PLAYERS,
    SIDES,
    SPLIT_TIES,
    SWEEPS_SCORE,
    TABLE,
    TURN,
    cards_of,
    in_builds,
    next_seat,
    owner_of,
    side_of,
    value_of,
)

# Each family of inputs is a table of yes-or-no facts. Seats and sides are counted from the mover's.
_FAMILY_SIZES = (
    13 * 3 * 3 * 5,  # _RANK: rank, and how many are held, loose and unseen
    15 * 4 * 3 * 2 * 4,  # _CATCH: value, its cards, its points, held, unseen
    15 * 2 * 4 * 2,  # _SWEEP: a value that would sweep, held, unseen, passed by the next seat
    13 * 3 * 3 * 2,  # _READ: rank, the note on the next seat, unseen, whether it could capture
    15 * 4 * 2 * 3 * 2,  # _BUILD: value, owner, multiple, unseen, held
    4 * 5 * 4,  # _STAKE: a build's owner, cards and points
    13 * 2,  # _SPADE: a spade in hand or loose
    2 * 5,  # _CASSINO: where ♦10 and ♠2 are
    4 * 28,  # _CARDS: a side's cards
    4 * 8,  # _SPADES: a side's spades
    6 * 33,  # _CARD_LEAD: deals to come, lead in cards
    6 * 11,  # _SPADE_LEAD: deals to come, lead in spades
    4 * 6 * 4 * 4,  # _TIME: seating, deals to come, cards in hand, place after the dealer
    4 * 5,  # _LAST: in the last deal, cards in hand and who captured last
    2 * 12,  # _CROWD: last deal, loose cards
    3 * 3 * 2 * 2,  # _RULES: faces, flip (off, on, due now), sweeps, builds
    1,  # _SPLIT: ties are split
)
(
    _RANK, _CATCH, _SWEEP, _READ, _BUILD, _STAKE, _SPADE, _CASSINO, _CARDS, _SPADES,
    _CARD_LEAD, _SPADE_LEAD, _TIME, _LAST, _CROWD, _RULES, _SPLIT, INPUTS,
) = accumulate(_FAMILY_SIZES, initial=0)  # fmt: skip
MOST_FEATURES = 104


@inline
def _clamp(value: int, limit: int) -> int:
    """From -limit..limit to 0..2 * limit."""
    return min(max(value, -limit), limit) + limit


@inline
def _seats_after(world: Ints, seat: int, other: int) -> int:
    return other - seat if other >= seat else other - seat + int(world[PLAYERS])


@inline
def _add_chances(world: Ints, held: int, unseen: int, scratch: Survey, out: Ints, count: int) -> int:
    """What could be captured now, and who might."""
    following, everything = next_seat(world, world[TURN]), world[TABLE] | in_builds(world)
    passed, spurned, shown = world[PASSED + following], world[SPURNED + following], world[SHOWN + following]
    values, capturing = survey(world, scratch), 0
    while values:
        value = lowest(values) >> 2
        values &= values - 1
        take, shift = scratch.takes[value], rank_shift(value)
        capturing |= 1 << shift
        holds, hidden = min(held >> shift & 15, 1), min(unseen >> shift & 15, 3)
        catch = (value * 4 + min(size(take), 4) - 1) * 3 + min(points(take), 2)
        out[count] = _CATCH + (catch * 2 + holds) * 4 + hidden
        out[count + 1] = _SWEEP + ((value * 2 + holds) * 4 + hidden) * 2 + ((passed | spurned) >> shift & 1)
        count += 1 + (take == everything)
    noted = (passed | spurned | shown) & present(unseen)
    while noted:
        shift = lowest(noted)
        noted &= noted - 1
        kind = 2 if shown >> shift & 1 else spurned >> shift & 1
        read = ((shift >> 2) * 3 + kind) * 3 + min(unseen >> shift & 15, 3) - 1
        out[count] = _READ + read * 2 + (capturing >> shift & 1)
        count += 1
    return count


@inline
def _add_builds(world: Ints, held: int, unseen: int, out: Ints, count: int) -> int:
    for index in range(world[BUILD_COUNT]):
        build = world[BUILD + index]
        owner, shift = _seats_after(world, world[TURN], owner_of(build)), rank_shift(value_of(build))
        kind = (value_of(build) * 4 + owner) * 2 + (build & MULTIPLE != 0)
        out[count] = _BUILD + (kind * 3 + min(unseen >> shift & 15, 2)) * 2 + min(held >> shift & 15, 1)
        cards = min(size(cards_of(build)), 6) - 2
        out[count + 1] = _STAKE + (owner * 5 + cards) * 4 + min(points(cards_of(build)), 3)
        count += 2
    return count


@inline
def _add_race(world: Ints, out: Ints, count: int) -> int:
    """The race for most cards and most spades."""
    side, cards_lead, spades_lead = side_of(world, world[TURN]), 52, 52
    own = side_pile(world, side)
    for place in range(world[SIDES]):
        pile = side_pile(world, side)
        side = side + 1 if side + 1 < world[SIDES] else 0
        out[count] = _CARDS + place * 28 + min(size(pile), 27)
        out[count + 1] = _SPADES + place * 8 + min(size(pile & SPADES), 7)
        count += 2
        if place:
            cards_lead = min(cards_lead, size(own) - size(pile))
            spades_lead = min(spades_lead, size(own & SPADES) - size(pile & SPADES))
    deals = min(deals_to_come(world), 5)
    out[count] = _CARD_LEAD + deals * 33 + _clamp(cards_lead, 16)
    out[count + 1] = _SPADE_LEAD + deals * 11 + _clamp(spades_lead, 5)
    return count + 2


@inline
def _add_setting(world: Ints, flip_due: bool, out: Ints, count: int) -> int:
    seat, deals = world[TURN], min(deals_to_come(world), 5)
    left = min(size(world[HAND + seat]), 3)
    seating = world[PLAYERS] - 2 + (world[SIDES] == 4)
    out[count] = _TIME + ((seating * 6 + deals) * 4 + left) * 4 + _seats_after(world, world[DEALER], seat)
    out[count + 1] = _CROWD + (deals == 0) * 12 + min(size(world[TABLE]), 11)
    rules = (world[FACE_RULE] * 3 + world[FLIP] + flip_due) * 2 + world[SWEEPS_SCORE]
    out[count + 2] = _RULES + rules * 2 + world[MAY_BUILD]
    out[count + 3] = _SPLIT
    count += 3 + world[SPLIT_TIES]
    last = world[LAST_CAPTURER]
    out[count] = _LAST + left * 5 + (4 if last == NOBODY else _seats_after(world, seat, last))
    return count + (deals == 0)


@internal
def list_features(world: Ints, flip_due: bool, scratch: Survey, out: Ints) -> int:
    """The inputs that are on, for a world in which the seat to move has just laid its card."""
    hand, table, hidden = world[HAND + world[TURN]], world[TABLE], unseen_by(world, world[TURN])
    held, loose, unseen = counts(hand), counts(table), counts(hidden)
    for rank in range(13):
        shift = 4 * rank
        in_sight = (rank * 3 + min(held >> shift & 15, 2)) * 3 + min(loose >> shift & 15, 2)
        out[rank] = _RANK + in_sight * 5 + (unseen >> shift & 15)
    for index, card in enumerate((TEN_OF_DIAMONDS, TWO_OF_SPADES)):
        place = (card & hand != 0) + 2 * (card & table != 0) + 3 * (card & hidden != 0)
        out[13 + index] = _CASSINO + index * 5 + place + 4 * (card & in_builds(world) != 0)
    count, spades = 15, (hand | table) & SPADES
    while spades:
        out[count] = _SPADE + (lowest(spades) >> 2) * 2 + (table >> lowest(spades) & 1)
        spades &= spades - 1
        count += 1
    count = _add_chances(world, held, unseen, scratch, out, count)
    count = _add_builds(world, held, unseen, out, count)
    count = _add_race(world, out, count)
    return _add_setting(world, flip_due, out, count)
