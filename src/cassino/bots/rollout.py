"""Trying moves in imagined worlds: everyone plays on by the net, each from their own view, to the deal's end."""

import numpy as np

from cassino.bots.judgement import Mind, count_score, foresee, lead, weigh_moves
from cassino.bots.odds import win_chance
from cassino.bots.world import WORLD_SIZE, advance, copy_world, deals_to_come, ends_deal
from cassino.kernel.jit import Ints, inline, internal, long_entry
from cassino.kernel.state import (
    FLIP,
    HAND_SIZE,
    MAX_SEATS,
    PLAYERS,
    SIDES,
    STOCK_SIZE,
    TURN,
    playable,
    side_of,
)

# What is recorded of each outcome, for the mover's side: out of SURE, and in the net's units.
CHANCE, MARGIN, POINTS = range(3)
OUTCOME_SIZE = 3


@inline
def record(world: Ints, side: int, mind: Mind, outcome: Ints) -> None:
    """The outcome that `mind.forecast` means, for a world at the end of a deal."""
    unplayed = 0.0
    if world[STOCK_SIZE]:
        unplayed = min(deals_to_come(world) * (HAND_SIZE * world[PLAYERS] << world[FLIP]) / 48, 1.0)
    outcome[CHANCE] = win_chance(world, mind.forecast, unplayed, side, mind.output)
    outcome[MARGIN] = lead(world, mind.forecast, side)
    outcome[POINTS] = mind.forecast[side]


@internal
def _finish_deal(world: Ints, stock: Ints, move: int, mind: Mind) -> None:
    """Play on from this move, leaving the deal's end in `mind.after` and `mind.forecast`."""
    while not ends_deal(world, move):
        advance(world, stock, move, mind.survey)
        move = mind.moves[weigh_moves(world, mind)[1]]
    foresee(world, move, mind)


@long_entry
def roll_out(worlds: Ints, stocks: Ints, moves: Ints, effort: int, mind: Mind) -> Ints:
    """The outcome of each move in each world, by world, or in as many worlds as `effort` lasts for."""
    outcomes = np.empty((len(worlds), len(moves), OUTCOME_SIZE), np.int64)
    world = np.empty(WORLD_SIZE, np.int64)
    for row in range(len(worlds)):
        for index in range(len(moves)):
            copy_world(world, worlds[row])
            side = side_of(world, world[TURN])
            _finish_deal(world, stocks[row], moves[index], mind)
            record(mind.after, side, mind, outcomes[row, index])
        if mind.effort[0] > effort:
            return outcomes[: row + 1]
    return outcomes


@long_entry
def total_chances(worlds: Ints, stocks: Ints, effort: int, mind: Mind) -> Ints:
    """Each side's chance to win, summed over the worlds, which this plays out."""
    chances, outcome = np.zeros(MAX_SEATS, np.int64), np.empty(OUTCOME_SIZE, np.int64)
    for row in range(len(worlds)):
        world = worlds[row]
        if playable(world):
            _finish_deal(world, stocks[row], mind.moves[weigh_moves(world, mind)[1]], mind)
        else:
            copy_world(mind.after, world)
            count_score(mind.after, mind.forecast)
        for side in range(world[SIDES]):
            record(mind.after, side, mind, outcome)
            chances[side] += outcome[CHANCE]
        if mind.effort[0] > effort:
            break
    return chances


@long_entry
def glance(world: Ints, moves: Ints, mind: Mind) -> Ints:
    """The lead that the net expects after each move."""
    margins = np.empty(len(moves), np.int64)
    for index in range(len(moves)):
        margins[index] = foresee(world, moves[index], mind)
    return margins
