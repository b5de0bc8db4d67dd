"""Trying moves in imagined worlds: each seat plays on in its style, from its own view, to the deal's end."""

from typing import cast

import numpy as np

from cassino.bots.findings import expected_gain, is_worth_a_trial, learn, meet, tell
from cassino.bots.habits import LEAD, pick
from cassino.bots.judgement import MOST_JUDGED, Mind, count_score, foresee, lead, weigh_moves
from cassino.bots.net import DOUBT, DOUBT_SCALE
from cassino.bots.odds import win_chance
from cassino.bots.world import STYLE, WORLD_SIZE, advance, copy_world, deals_to_come, ends_deal
from cassino.kernel.jit import Ints, inline, internal, long_entry, spliced
from cassino.kernel.state import FLIP, FLIPPED, HAND_SIZE, PLAYERS, STOCK_SIZE, TURN, playable, side_of

# What is recorded of each outcome, for one side: out of SURE, and in the net's units.
CHANCE, MARGIN, POINTS, OUTCOME_SIZE = range(4)
# In place of a move to try: whatever the net would play.
ANY_MOVE = -1
# Typed, or Numba would compile `_play_on` once for each.
_NO_STORY, _NEW_STORY = cast(tuple[int, int], tuple(np.arange(2)))

# In one world; without a limit, a single world of a crowded table could overrun the effort by far.
_MOST_TRIALS = 4

_Scratch = tuple[Ints, Ints, Ints]


@inline
def record(world: Ints, side: int, mind: Mind, outcome: Ints) -> None:
    """The outcome that `mind.forecast` means, for a world at the end of a deal."""
    unplayed = 0.0
    if world[STOCK_SIZE]:
        unplayed = min(deals_to_come(world) * (HAND_SIZE * world[PLAYERS] << world[FLIP]) / 48, 1.0)
    doubt = mind.output[DOUBT] * DOUBT_SCALE
    outcome[CHANCE] = win_chance(world, mind.forecast, doubt, unplayed, side, mind.narrow)
    outcome[MARGIN] = lead(world, mind.forecast, side)
    outcome[POINTS] = mind.forecast[side]


@internal
def _play_on(world: Ints, stock: Ints, move: int, whim: int, story: int, mind: Mind) -> int:
    """Play the move and the rest of the deal, and leave the result in `mind.forecast`.

    Given a story, it stops early if the mover gets another turn, and gives the story so far; else _NO_STORY.
    """
    searcher = world[TURN]
    while playable(world):
        if move == ANY_MOVE:
            count, best = weigh_moves(world, mind)
            if world[TURN] != searcher and count > 1:
                best = pick(world, world[STYLE + world[TURN]], mind.moves, mind.traits, count, whim)
            move = mind.moves[best]
        if ends_deal(world, move):
            foresee(world, move, mind)
            copy_world(world, mind.after)
            return _NO_STORY
        advance(world, stock, move, mind.survey)
        if story != _NO_STORY:
            story = tell(story, move)
            if world[TURN] == searcher and not world[FLIPPED] and playable(world):
                return story
        move = ANY_MOVE
    count_score(world, mind.forecast)
    return _NO_STORY


@spliced
def _choose_again(
    fork: Ints, stock: Ints, whim: int, story: int, side: int, scratch: _Scratch, mind: Mind, outcome: Ints
) -> None:
    """Try the searcher's likely moves at its next turn; record the one that earlier worlds have favoured."""
    world, options, opinions = scratch
    count, best = weigh_moves(fork, mind)
    for place in range(count):
        index = (best + place) % count
        options[place] = mind.moves[index]
        opinions[place] = mind.traits[index, LEAD] - mind.traits[best, LEAD]
    # Gains are measured from the favourite, which comes first, so that is part of the story.
    story, top, usual_lead, trials = tell(story, options[0]), 0, 0, 0
    for place in range(count):
        finding = mind.findings[meet(mind.findings, story, options[place], opinions[place])]
        if place and (trials > _MOST_TRIALS or not is_worth_a_trial(finding)):
            continue
        trials += 1
        copy_world(world, fork)
        _play_on(world, stock, options[place], whim, _NO_STORY, mind)
        if not place or expected_gain(finding) > top:
            top = expected_gain(finding)
            record(world, side, mind, outcome)
        found = lead(world, mind.forecast, side_of(fork, fork[TURN]))
        usual_lead = usual_lead if place else found
        learn(finding, found - usual_lead)


@long_entry
def roll_out(worlds: Ints, stocks: Ints, first: int, moves: Ints, side: int, effort: int, mind: Mind) -> Ints:
    """The side's outcome of each move in each world from row `first` on, for as long as `effort` lasts."""
    outcomes, world = (
        np.empty((len(worlds), len(moves), OUTCOME_SIZE), np.int64),
        np.empty(WORLD_SIZE, np.int64),
    )
    scratch = np.empty(WORLD_SIZE, np.int64), np.empty(MOST_JUDGED, np.int64), np.empty(MOST_JUDGED, np.int64)
    for row in range(first, len(worlds)):
        for index in range(len(moves)):
            copy_world(world, worlds[row])
            # Findings hold only for the viewer, whose hand is the same in every world.
            story = _NO_STORY if moves[index] == ANY_MOVE else _NEW_STORY
            story = _play_on(world, stocks[row], moves[index], row, story, mind)
            if story != _NO_STORY:
                _choose_again(world, stocks[row], row, story, side, scratch, mind, outcomes[row, index])
            else:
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
