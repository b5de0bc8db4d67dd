"""The strong player: a race between the moves that the net likes, run in imagined worlds."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from cassino.bots.belief import imagine_worlds, knowledge_of
from cassino.bots.endgame import every_move, solve
from cassino.bots.judgement import Mind, new_mind
from cassino.bots.net import UNIT, load_net, net_name
from cassino.bots.odds import SURE
from cassino.bots.rollout import CHANCE, MARGIN, POINTS, glance, roll_out, total_chances
from cassino.bots.world import WORLD_SIZE
from cassino.game import IllegalMoveError, Move, View
from cassino.kernel.chance import new_rng
from cassino.kernel.jit import Ints
from cassino.words import Phrase

# Time is measured in moves judged, never by the clock, so that a seed gives the same move everywhere.
FULL_EFFORT = 60_000
_ENDGAME_EFFORT = 2_000_000  # Its steps are far quicker, and most last deals need under a hundredth of this.
_WORLDS = 1024
_FIRST_LAP = 24
_RUNNERS = 10
# A move drops out once it is behind by this many standard errors.
_DROP = 3
# A point of margin is worth this much chance of winning, so that play stays sensible in a decided match.
_POINT_IN_CHANCE = SURE // UNIT // 100


@dataclass(frozen=True, slots=True)
class Candidate:
    """A move and what to expect of it for the mover's side.

    `points` are the side's for the round, and `margin` its lead over the others' mean. `loss` is the margin
    given up against the best move (below zero if that move trades points for the match), `error` its
    standard error over the imagined worlds.
    """

    move: Move
    points: float
    margin: float
    win_chance: float
    loss: float
    error: float


@dataclass(frozen=True, slots=True)
class Analysis:
    """The best move first. `exact` says that the rest of the round was solved, not sampled."""

    candidates: tuple[Candidate, ...]
    exact: bool


def check_turn(view: View) -> None:
    if view.seat != view.turn or view.is_over:
        raise IllegalMoveError(Phrase("refusal.no_turn"))


def imagine(view: View, count: int, effort: int, seed: int) -> tuple[Ints, Ints, Mind]:
    """This many guesses at the hidden cards, as worlds and their stocks, and the mind that made them."""
    mind = new_mind(load_net(net_name(view.rules)))
    worlds, stocks = np.empty((count, WORLD_SIZE), np.int64), np.empty((count, 52), np.int64)
    imagine_worlds(knowledge_of(view), worlds, stocks, effort, mind, new_rng(seed))
    return worlds, stocks, mind


def to_codes(moves: Iterable[Move]) -> Ints:
    return np.array([move.code for move in moves], np.int64)


def analyse(view: View, seed: int = 0, include: Iterable[Move] = (), effort: float = 1.0) -> Analysis:
    """The best few moves of the seat to move, and also any that it is asked to `include`.

    Included moves are judged in the same worlds, and don't change which move comes first.
    """
    check_turn(view)
    extra = list(dict.fromkeys(include))
    for move in extra:
        view.check(move)
    if view.rules.players == 2 and not view.stock_size and (analysis := _solved(view, extra)):
        return analysis
    budget = int(FULL_EFFORT * effort)
    count = min(max(int(_WORLDS * effort), _FIRST_LAP), 16 * _WORLDS)
    worlds, stocks, mind = imagine(view, count, budget // 3, seed)
    moves = to_codes(view.distinct_moves())
    runners = moves[np.argsort(-glance(worlds[0], moves, mind), kind="stable")[:_RUNNERS]]
    outcomes = _race(worlds, stocks, runners, budget, mind)
    laps = len(next(iter(outcomes.values())))
    for move in extra:
        done = outcomes.get(move.code, np.empty((0, 3), np.int64))
        if len(done) < laps:
            rest, limit = slice(len(done), laps), mind.effort.item() + budget // 2
            more = roll_out(worlds[rest], stocks[rest], to_codes([move]), limit, mind)
            outcomes[move.code] = np.concatenate([done, more[:, 0]])
    return Analysis(_candidates(outcomes), exact=False)


def _solved(view: View, extra: list[Move]) -> Analysis | None:
    worlds, _, mind = imagine(view, 1, 0, 0)
    codes = every_move(worlds[0], mind).tolist()
    codes = codes and list(dict.fromkeys([*reversed(codes), *(move.code for move in extra)]))
    solved = solve(worlds[0], np.array(codes, np.int64), _ENDGAME_EFFORT, mind)
    if not len(solved):
        return None
    ranked = sorted(zip(codes, solved, strict=True), key=lambda pair: pair[1].tolist(), reverse=True)
    return Analysis(_candidates({code: outcome[None] for code, outcome in ranked}), exact=True)


def _race(worlds: Ints, stocks: Ints, runners: Ints, budget: int, mind: Mind) -> dict[int, Ints]:
    """Each move's outcomes, the winner's first. Laps grow longer, and after each the laggards drop out."""
    outcomes = roll_out(worlds[:_FIRST_LAP], stocks[:_FIRST_LAP], runners, budget, mind)
    dropped: dict[int, Ints] = {}
    while True:
        done = len(outcomes)
        utility = outcomes[..., CHANCE] + outcomes[..., MARGIN] * _POINT_IN_CHANCE
        order = np.argsort(-utility.sum(axis=0), kind="stable")
        behind = (utility[:, order[:1]] - utility) >> 4
        total, squares = behind.sum(axis=0).tolist(), np.square(behind).sum(axis=0).tolist()
        stay = [i for i in order if total[i] ** 2 * (done + _DROP**2) <= _DROP**2 * done * squares[i]]
        finished = len(stay) == 1 or done == len(worlds) or mind.effort[0] > budget
        leaving = {int(runners[i]): outcomes[:, i] for i in order if finished or i not in stay}
        dropped = leaving | dropped
        if finished:
            return dropped
        runners, lap = runners[stay], slice(done, done * 3 // 2)
        outcomes = np.concatenate(
            [outcomes[:, stay], roll_out(worlds[lap], stocks[lap], runners, budget, mind)]
        )


def _candidates(outcomes: dict[int, Ints]) -> tuple[Candidate, ...]:
    """Each move is measured against the first in the worlds that both were tried in, which cancels most luck."""
    best = next(iter(outcomes.values()))
    level, candidates = best.mean(axis=0), []
    for code, tried in outcomes.items():
        behind = best[: len(tried)] - tried
        chance, margin, points = (level - behind.mean(axis=0))[[CHANCE, MARGIN, POINTS]].tolist()
        error = float(behind[:, MARGIN].std()) / math.sqrt(max(len(tried) - 1, 1))
        loss = float(level[MARGIN]) - margin
        chance = min(max(chance / SURE, 0.0), 1.0)
        candidates.append(
            Candidate(Move(code), points / UNIT, margin / UNIT, chance, loss / UNIT, error / UNIT)
        )
    return candidates[0], *sorted(candidates[1:], key=lambda other: (-other.win_chance, other.loss))


def win_chances(view: View) -> tuple[float, ...]:
    """Each side's chance to win the match, as far as this view can tell."""
    worlds, stocks, mind = imagine(view, _FIRST_LAP, FULL_EFFORT // 30, 0)
    chances = total_chances(worlds, stocks, FULL_EFFORT // 10, mind).tolist()[: view.rules.sides]
    return tuple(chance / sum(chances) for chance in chances)
