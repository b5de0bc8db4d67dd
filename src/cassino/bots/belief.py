"""What the others probably hold, judging by what they did and didn't play in this deal."""

from typing import NamedTuple

import numpy as np

from cassino.bots.imagine import deal_unseen, shown_counts, stack
from cassino.bots.judgement import Mind, foresee, weigh_moves
from cassino.bots.net import UNIT
from cassino.bots.odds import exponential
from cassino.bots.world import UNREAD, WORLD_SIZE, copy_world, note, unseen_by, world_from
from cassino.game import View
from cassino.kernel.bits import lowest, size
from cassino.kernel.chance import below
from cassino.kernel.duty import keeps_duty
from cassino.kernel.jit import Ints, inline, long_entry, spliced
from cassino.kernel.state import FLIPPED, HAND, MAX_SEATS, PLAYERS, STATE_SIZE, TURN

# How others are thought to play: a move that looks SLACK points worse is e times rarer. But anyone plays
# oddly at times, so ODDITY is added, which is only halved at a loss of BLUNDER points and fades slowly.
# Thus an eccentric player misleads the guess only so far.
SLACK = 0.21
ODDITY, BLUNDER = 0.02, 0.4
_CERTAIN = 1 << 40
_TRIES = 400  # To find hands, one a seat, that share no card.
_GOLDEN_STEP = 40503  # 2**16 / φ: successive multiples spread evenly.


class Knowledge(NamedTuple):
    """A view for compiled code. `before` and `moves` are this deal so far, if the view has a history."""

    now: Ints
    viewer: int
    hand_sizes: Ints
    before: Ints
    moves: Ints


def knowledge_of(view: View) -> Knowledge:
    before, moves = view.this_deal() or (np.empty((0, STATE_SIZE), np.int64), np.empty(0, np.int64))
    now, before = world_from(view.kernel_state()), world_from(before)
    now[UNREAD] = before[:, UNREAD] = 1 << view.seat
    return Knowledge(now, view.seat, np.array(view.hand_sizes, np.int64), before, moves)


@spliced
def _take_notes(known: Knowledge, mind: Mind) -> None:
    """Carry the notes from move to move, and on to the view."""
    world = mind.after
    for index in range(len(known.moves)):
        copy_world(world, known.before[index])
        held = size(world[HAND + world[TURN]]) + known.hand_sizes[world[TURN]]
        note(world, known.moves[index], held == 1, mind.survey)
        following = known.before[index + 1] if index + 1 < len(known.moves) else known.now
        for slot in range(STATE_SIZE, WORLD_SIZE):
            following[slot] = world[slot]


@spliced
def _chance_of_move(world: Ints, move: int, mind: Mind) -> float:
    if not keeps_duty(world, move):
        return 0.0
    count, best = weigh_moves(world, mind)
    if count == 1:
        return 1.0
    top, odds = mind.margins[best], 0.0
    for index in range(count):
        odds += exponential((mind.margins[index] - top) / (UNIT * SLACK))
    loss = max(top - foresee(world, move, mind), 0) / UNIT
    return exponential(-loss / SLACK) / odds + ODDITY / (1 + (loss / BLUNDER) * (loss / BLUNDER))


@spliced
def _chance_of_hand(known: Knowledge, world: Ints, seat: int, earlier: Ints, mind: Mind) -> float:
    """How well the seat's hand in this world explains its moves."""
    chance, shown = 1.0, shown_counts(world, seat)
    # Dealing a shown card first favours hands with several of its rank.
    while shown:
        chance /= max(size(world[HAND + seat] & 15 << (lowest(shown) & ~3)), 1)
        shown &= shown - 1
    for index in range(len(known.moves)):
        if known.before[index, TURN] == seat and not known.before[index, FLIPPED]:
            copy_world(earlier, known.before[index])
            for other in range(MAX_SEATS):
                earlier[HAND + other] |= world[HAND + other]
            chance *= _chance_of_move(earlier, known.moves[index], mind)
    return chance


@inline
def _draw(running_weights: Ints, count: int, quantile: int) -> int:
    """The index at which the running total passes this quantile, out of 2**16."""
    mark = (running_weights[count - 1] >> 16) * quantile
    low, high = 0, count - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if running_weights[middle] <= mark else (low, middle)
    return low


@long_entry
def imagine_worlds(known: Knowledge, worlds: Ints, stocks: Ints, effort: int, mind: Mind, rng: Ints) -> None:
    """Fill each row of `worlds` and `stocks` with a guess at the hidden cards, likelier guesses more often.

    Hands are dealt at random and weighed seat by seat, for as long as `effort` lasts; then drawn by weight.
    """
    _take_notes(known, mind)
    hands, weights = (
        np.empty((MAX_SEATS, len(worlds)), np.int64),
        np.empty((MAX_SEATS, len(worlds)), np.int64),
    )
    earlier, dealt, viewer = np.empty(WORLD_SIZE, np.int64), 0, known.viewer
    for row in range(len(worlds)):
        world = worlds[row]
        deal_unseen(known.now, viewer, known.hand_sizes, world, stocks[row], rng)
        if row and mind.effort[0] > effort:
            continue
        for seat in range(world[PLAYERS]):
            if seat != viewer:
                hands[seat, row] = world[HAND + seat]
                weight = int(_CERTAIN * _chance_of_hand(known, world, seat, earlier, mind))
                weights[seat, row] = weight + (weights[seat, row - 1] if row else 0)
        dealt += 1
    for row in range(len(worlds) if len(known.moves) else 0):
        copy_world(earlier, worlds[row])
        for attempt in range(_TRIES):
            taken, apart = 0, True
            for seat in range(earlier[PLAYERS]):
                if seat != viewer and apart:
                    evenly = not attempt and not taken
                    quantile = (row + 1) * _GOLDEN_STEP & 0xFFFF if evenly else below(rng, 1 << 16)
                    earlier[HAND + seat] = hands[seat, _draw(weights[seat], dealt, quantile)]
                    apart = not taken & earlier[HAND + seat]
                    taken |= earlier[HAND + seat]
            if apart:
                copy_world(worlds[row], earlier)
                stack(unseen_by(earlier, viewer) & ~taken, stocks[row], rng)
                break
