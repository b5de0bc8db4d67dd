"""Rounds of the net against itself, turned into TD(λ) examples."""

from typing import NamedTuple, cast

import numba
import numpy as np
from numpy.typing import NDArray

from cassino.bots.features import MOST_FEATURES, list_features
from cassino.bots.judgement import Mind, banked, foresee, weigh_moves
from cassino.bots.net import UNIT
from cassino.bots.world import WORLD_SIZE, advance, copy_world, ends_deal, flip_is_due
from cassino.kernel.chance import below, shuffle
from cassino.kernel.jit import Function, Ints
from cassino.kernel.play import deal
from cassino.kernel.state import FLIPPED, MAX_SEATS, PLAYERS, SIDES, STOCK_SIZE, TURN, playable, side_of

MOVES = 48  # In every round, whatever the rules.
TRACE = 0.35  # λ: how much of a target comes from later than the mover's next turn.
# Exploration: moves within NOISE of the best all get played, and now and then any move at all.
NOISE = UNIT // 6
WILD_PER_MILLE = 12

Floats = NDArray[np.float32]


def compiled(function: Function) -> Function:
    """Uncached, as this calls into the package; and floats may be summed in any order, which is faster."""
    return cast(
        Function, numba.njit(function, fastmath={"reassoc", "contract", "arcp", "afn"}, error_model="numpy")
    )


class Examples(NamedTuple):
    """A row a move. A target is each side's points yet to come, the mover's first; unused sides are NaN."""

    features: NDArray[np.int16]
    counts: Ints
    targets: Floats


def new_examples(rounds: int) -> Examples:
    rows = rounds * (MOVES - 1)
    return Examples(
        np.zeros((rows, MOST_FEATURES), np.int16),
        np.zeros(rows, np.int64),
        np.zeros((rows, MAX_SEATS), np.float32),
    )


@compiled
def _explore(count: int, margins: Ints, rng: Ints) -> int:
    if below(rng, 1000) < WILD_PER_MILLE:
        return below(rng, count)
    chosen, top = 0, -(1 << 60)
    for index in range(count):
        noisy = margins[index] + below(rng, NOISE)
        if noisy > top:
            chosen, top = index, noisy
    return chosen


@compiled
def play_rounds(starts: Ints, mind: Mind, rng: Ints, examples: Examples) -> None:
    """Play a round from each of the undealt worlds `starts`."""
    world, stock = np.empty(WORLD_SIZE, np.int64), np.arange(52)
    seats, public, strayed = np.empty(MOVES, np.int64), np.empty(MOVES, np.bool_), np.empty(MOVES, np.bool_)
    best_forecast, won = np.zeros((MOVES, MAX_SEATS)), np.zeros((MOVES, MAX_SEATS))
    returns = np.zeros((MAX_SEATS, MAX_SEATS))
    for number in range(len(starts)):
        copy_world(world, starts[number])
        world[STOCK_SIZE] = 52
        shuffle(stock, 52, rng)
        deal(world, stock)
        first_row, sides, ply = number * (MOVES - 1), world[SIDES], 0
        while playable(world):
            count, best = weigh_moves(world, mind)
            chosen = _explore(count, mind.margins, rng)
            move = mind.moves[chosen]
            foresee(world, mind.moves[best], mind)
            for side in range(sides):
                best_forecast[ply, side] = mind.forecast[side] / UNIT
            seats[ply], public[ply], strayed[ply] = world[TURN], ends_deal(world, move), chosen != best
            if ply < MOVES - 1:
                if chosen != best:
                    foresee(world, move, mind)
                flip_due = flip_is_due(world, not world[FLIPPED])
                count = list_features(mind.after, flip_due, mind.survey, mind.features)
                examples.counts[first_row + ply] = count
                for index in range(count):
                    examples.features[first_row + ply, index] = mind.features[index]
                for side in range(sides):
                    won[ply, side] = banked(mind.after, side) / UNIT
            advance(world, stock, move, mind.survey)
            ply += 1
        # Backward: `returns[seat]` is the round's score as that seat's earlier move should have foreseen it.
        for ply in range(MOVES - 1, -1, -1):
            seat, trace = seats[ply], 0.0 if strayed[ply] or ply == MOVES - 1 else TRACE
            for place in range(MAX_SEATS):
                side = (side_of(world, seat) + place) % sides
                if place >= sides:
                    if ply < MOVES - 1:
                        examples.targets[first_row + ply, place] = np.nan
                    continue
                # Between deals nobody knows more than anyone else, so all seats share one value.
                target = returns[: world[PLAYERS], side].mean() if public[ply] else returns[seat, side]
                if ply < MOVES - 1:
                    examples.targets[first_row + ply, place] = target - won[ply, side]
                for viewer in range(MAX_SEATS):
                    if public[ply] or viewer == seat:
                        returns[viewer, side] = trace * target + (1 - trace) * best_forecast[ply, side]
