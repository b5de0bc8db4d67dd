"""Trying moves in imagined worlds: all play on by the net, each from their own view, to the deal's end."""

import math

import numpy as np

from cassino.bots.judgement import Mind, count_score, foresee, lead, weigh_moves
from cassino.bots.net import UNIT
from cassino.bots.odds import win_chance
from cassino.bots.world import WORLD_SIZE, advance, copy_world, deals_to_come, ends_deal
from cassino.kernel.chance import scramble
from cassino.kernel.jit import Ints, inline, long_entry
from cassino.kernel.state import (
    FLIP,
    HAND_SIZE,
    PLAYERS,
    STOCK_SIZE,
    TURN,
    VALUE_SHIFT,
    playable,
)

# What is recorded of each outcome, for one side: out of SURE, and in the net's units.
CHANCE, MARGIN, POINTS, OUTCOME_SIZE = range(4)
# Others don't judge quite as the net does: they may prefer any move within this much of its choice.
_WHIM = UNIT // 2
# In place of a move to try: whatever the net would play.
ANY_MOVE = -1


@inline
def record(world: Ints, side: int, mind: Mind, outcome: Ints) -> None:
    """The outcome that `mind.forecast` means, for a world at the end of a deal."""
    unplayed = 0.0
    if world[STOCK_SIZE]:
        unplayed = min(deals_to_come(world) * (HAND_SIZE * world[PLAYERS] << world[FLIP]) / 48, 1.0)
    outcome[CHANCE] = win_chance(world, mind.forecast, unplayed, side, mind.output)
    outcome[MARGIN] = lead(world, mind.forecast, side)
    outcome[POINTS] = mind.forecast[side]


@inline
def _whimsical(count: int, whim: int, mind: Mind) -> int:
    """A move near the best. A whim is the same whichever move is on trial, so trials compare fairly."""
    chosen, top = 0, -math.inf
    for index in range(count):
        liking = mind.margins[index] + (scramble(whim ^ mind.moves[index] >> VALUE_SHIFT << 32) & _WHIM - 1)
        if liking > top:
            chosen, top = index, liking
    return chosen


@long_entry
def roll_out(worlds: Ints, stocks: Ints, first: int, moves: Ints, side: int, effort: int, mind: Mind) -> Ints:
    """The side's outcome of each move in each world from row `first` on, for as long as `effort` lasts."""
    outcomes = np.empty((len(worlds), len(moves), OUTCOME_SIZE), np.int64)
    world = np.empty(WORLD_SIZE, np.int64)
    for row in range(first, len(worlds)):
        for index in range(len(moves)):
            copy_world(world, worlds[row])
            searcher, move = world[TURN], moves[index]
            while playable(world):
                if move == ANY_MOVE:
                    count, best = weigh_moves(world, mind)
                    move = mind.moves[best if world[TURN] == searcher else _whimsical(count, row, mind)]
                if ends_deal(world, move):
                    foresee(world, move, mind)
                    copy_world(world, mind.after)
                    break
                advance(world, stocks[row], move, mind.survey)
                move = ANY_MOVE
            else:
                count_score(world, mind.forecast)
            record(world, side, mind, outcomes[row, index])
        if mind.effort[0] > effort:
            return outcomes[first : row + 1]
    return outcomes[first:]


@long_entry
def glance(world: Ints, moves: Ints, mind: Mind) -> Ints:
    """The lead that the net expects after each move."""
    margins = np.empty(len(moves), np.int64)
    for index in range(len(moves)):
        margins[index] = foresee(world, moves[index], mind)
    return margins
