"""The arena's intervals and test, on simulated results whose truth is known."""

from random import Random

import pytest

from cassino.engine.arena.statistics import Rate


def rate_of(samples):
    rate = Rate()
    for amount, units in samples:
        rate.add(amount, units)
    return rate


def test_an_interval_matches_students_table():
    estimate = rate_of((value, 1) for value in range(10)).estimate()
    assert estimate.mean == 4.5
    assert estimate.high - estimate.mean == pytest.approx(2.262 * (55 / 6 / 10) ** 0.5, rel=1e-3)


def test_a_few_deals_give_no_interval():
    assert rate_of([(1, 1), (2, 1)]).estimate().low is None


def test_intervals_hold_the_truth_nineteen_times_in_twenty():
    rng, margins, shares = Random(0), 0, 0
    for _ in range(1000):
        lengths = [rng.randint(4, 10) for _ in range(40)]
        margin = rate_of((rng.gauss(0.5 * rounds, 4 * rounds**0.5), rounds) for rounds in lengths).estimate()
        share = rate_of((sum(rng.random() < 0.7 for _ in "ab"), 2) for _ in lengths).share()
        margins += margin.low < 0.5 < margin.high
        shares += share.low < 0.7 < share.high
    assert 930 < margins < 970
    assert 930 < shares < 975


def test_winning_every_game_is_no_certainty():
    share = rate_of([(2, 2)] * 10).share()
    assert share.low < 0.8
    assert share.high == pytest.approx(1)


@pytest.mark.parametrize(("lead", "right"), [(0, "not stronger"), (1, "stronger")])
def test_the_sequential_test_is_seldom_wrong(lead, right):
    rng, wrong = Random(0), 0
    for _ in range(300):
        rate = Rate()
        while (verdict := rate.test(1).verdict) == "undecided":
            rate.add(rng.gauss(lead, 3), 1)
        wrong += verdict != right
    assert wrong / 300 < 0.08
