"""Rounds of the net against itself."""

import numpy as np
from numpy.typing import NDArray

from cassino.bots.features import list_features, phase_of
from cassino.bots.habits import EAGER, LEAD, SOUND, pick
from cassino.bots.judgement import Mind, banked, foresee, weigh_moves
from cassino.bots.net import UNIT
from cassino.bots.world import STYLE, WORLD_SIZE, advance, copy_world, ends_deal, flip_is_due
from cassino.kernel.chance import below, shuffle
from cassino.kernel.jit import Ints
from cassino.kernel.play import deal
from cassino.kernel.state import FLIPPED, MAX_SEATS, SIDES, STOCK_SIZE, TURN
from training.examples import LOG_ENTRY, MADE, MOVES, RIVAL, Examples, compiled, set_targets

# Exploration: moves within NOISE of the best all get played, and now and then any move at all.
NOISE = UNIT // 6
WILD_PER_MILLE = 12
# The rival is the best of the other moves, give or take this much.
RIVAL_NOISE = UNIT
# So many seats play a round in the eager style, which teaches the net what it can expect of such players.
EAGER_PERCENT = 50


@compiled
def _nearly_best(count: int, excluded: int, noise: int, mind: Mind, rng: Ints) -> int:
    chosen, top = 0, -(1 << 60)
    for index in range(count):
        noisy = mind.traits[index, LEAD] + below(rng, noise)
        if index != excluded and noisy > top:
            chosen, top = index, noisy
    return chosen


@compiled
def _explore(world: Ints, count: int, mind: Mind, luck: int) -> int:
    rng = np.full(1, luck)
    if below(rng, 1000) < WILD_PER_MILLE:
        return below(rng, count)
    if world[STYLE + world[TURN]] == EAGER:
        return pick(world, EAGER, mind.moves, mind.traits, count, luck)
    return _nearly_best(count, count, NOISE, mind, rng)


@compiled
def _forecast(world: Ints, move: int, mind: Mind, points: NDArray[np.float64]) -> None:
    foresee(world, move, mind)
    for side in range(world[SIDES]):
        points[side] = mind.forecast[side] / UNIT


@compiled
def _look_a_turn_ahead(world: Ints, stock: Ints, move: int, mind: Mind, lucks: Ints) -> int:
    """Play this move and on to where its target is read; give the best move there."""
    seat, is_last_of_deal = world[TURN], ends_deal(world, move)
    for luck in lucks:
        advance(world, stock, move, mind.survey)
        count, best = weigh_moves(world, mind)
        if is_last_of_deal or world[TURN] == seat or ends_deal(world, mind.moves[best]):
            break
        move = mind.moves[_explore(world, count, mind, luck)]
    return int(mind.moves[best])


@compiled
def _add_example(world: Ints, mind: Mind, examples: Examples, row: int, points: NDArray[np.float64]) -> None:
    """The inputs for the table that the move last foreseen leaves, and the points banked there."""
    flip_due = flip_is_due(world, not world[FLIPPED])
    count = examples.counts[row] = list_features(mind.after, flip_due, mind.survey, mind.features)
    examples.phases[row] = phase_of(mind.after, flip_due)
    for index in range(count):
        examples.features[row, index] = mind.features[index]
    for side in range(world[SIDES]):
        points[side] = banked(mind.after, side) / UNIT


@compiled
def play_rounds(starts: Ints, mind: Mind, rng: Ints, examples: Examples) -> None:
    """Play a round from each of the undealt worlds `starts`."""
    world, branch = np.empty(WORLD_SIZE, np.int64), np.empty(WORLD_SIZE, np.int64)
    stock, log, rows = np.arange(52), np.zeros(MOVES, LOG_ENTRY), 2 * (MOVES - 1)
    examples.counts[:] = 0
    for number in range(len(starts)):
        copy_world(world, starts[number])
        world[STOCK_SIZE] = 52
        shuffle(stock, 52, rng)
        deal(world, stock)
        for seat in range(MAX_SEATS):
            world[STYLE + seat] = EAGER if below(rng, 100) < EAGER_PERCENT else SOUND
        # Each turn has its luck, so that the others answer a move and its rival alike where they can.
        lucks = np.array([below(rng, 1 << 30) for _ in range(MOVES)])
        for ply in range(MOVES):
            count, best = weigh_moves(world, mind)
            chosen = _explore(world, count, mind, lucks[ply])
            move, rival = mind.moves[chosen], mind.moves[_nearly_best(count, chosen, RIVAL_NOISE, mind, rng)]
            entry, row = log[ply], number * rows + 2 * ply
            entry["seat"], entry["ends_deal"] = world[TURN], ends_deal(world, move)
            entry["strayed"], entry["has_rival"] = chosen != best, count > 1
            _forecast(world, mind.moves[best], mind, entry["best"])
            if ply == MOVES - 1:
                break
            if chosen != best:
                foresee(world, move, mind)
            _add_example(world, mind, examples, row + MADE, entry["banked"][MADE])
            if count > 1:
                foresee(world, rival, mind)
                _add_example(world, mind, examples, row + RIVAL, entry["banked"][RIVAL])
                copy_world(branch, world)
                following = _look_a_turn_ahead(branch, stock, rival, mind, lucks[ply + 1 :])
                _forecast(branch, following, mind, entry["after_rival"])
            advance(world, stock, move, mind.survey)
        set_targets(world, log, examples.targets[number * rows : (number + 1) * rows])
