import numpy as np
import pytest

from cassino import MalformedError, Rules, simulate


@pytest.mark.parametrize(
    "rules",
    [Rules(ties="split"), Rules(players=3, ties="split", flip=True), Rules(4, ties="split", faces="royal")],
)
def test_every_round_shares_out_all_the_cards_and_points(rules):
    rounds = simulate(3000, rules, seed=1)
    assert rounds.points.shape == (3000, rules.sides)
    assert (rounds.cards.sum(axis=1) == 52).all()
    assert (rounds.spades.sum(axis=1) == 13).all()
    assert np.allclose(rounds.points.sum(axis=1), 11 + rounds.sweeps.sum(axis=1))


def test_the_seed_alone_decides_the_rounds():
    one_core = simulate(10_000, seed=7, cores=1).points
    assert np.array_equal(one_core, simulate(10_000, seed=7, cores=3).points)
    assert not np.array_equal(one_core, simulate(10_000, seed=8).points)


def test_each_seat_plays_its_own_policy():
    random, greedy = simulate(2000, players=["random", "greedy"]).points.mean(axis=0)
    assert greedy > random + 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rounds": -1}, "rounds must be from 0"),
        ({"rounds": 1, "players": "strong"}, "can't play in a simulation"),
        ({"rounds": 1, "players": ["random"]}, "players must have 2"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(MalformedError, match=cause):
        simulate(**arguments)
