"""Worked examples of dealing, of what a move leaves behind, and of scoring."""

from fractions import Fraction
from random import Random

import pytest

from cassino.game import DECK, IllegalMoveError, MalformedError, Match, Position, Rules
from tests.game.positions import mine, position, random_round, theirs


def names(cards):
    return " ".join(map(str, cards))


def finished(*piles, swept=(), totals=(), **rules):
    return Position.from_json(
        {
            "rules": {"players": len(piles)} | rules,
            "turn": 0,
            "hands": [[] for _ in piles],
            "table": [],
            "captured": [pile.split() for pile in piles],
            "sweeps": swept,
            "totals": totals,
        }
    )


def test_the_deal_goes_in_twos_from_the_dealers_left_with_the_table_last():
    dealt = Position.deal(Rules(players=3), DECK, dealer=1)
    assert [names(hand) for hand in dealt.hands] == ["AD AC 3D 3C", "2S 2H 4S 4H", "AS AH 3S 3H"]
    assert names(dealt.table) == "2D 2C 4D 4C"
    assert dealt.turn == 2
    assert dealt.stock == DECK[16:]


@pytest.mark.parametrize(
    ("players", "flip", "deals"),
    [(2, False, 6), (3, False, 4), (4, False, 3), (2, True, 3), (3, True, 2), (4, True, 2)],
)
def test_deals_in_a_round(players, flip, deals):
    positions = list(random_round(Rules(players=players, flip=flip), 1))
    assert sum(set(each.hand_sizes) == {4} for each in positions) == deals
    assert positions[0].deals_left == deals - 1


def test_four_players_turn_nothing_up_in_their_second_deal():
    positions = list(random_round(Rules(players=4, flip=True), 1))
    assert [each.flipped is not None for each in positions[:-1]] == [False, True] * 16 + [False] * 16


def test_the_first_dealer_is_drawn_and_the_deal_passes_left():
    assert {Match.new(Rules(players=3), Random(seed)).position.dealer for seed in range(30)} == {0, 1, 2}
    match = Match.start(Rules(players=3), DECK, dealer=2)
    while not match.position.is_over:
        match = match.play(next(iter(match.position.legal_moves)))
    following = match.next_round().position
    assert (following.dealer, following.turn, following.totals) == (0, 1, match.totals)


def test_fives_are_multiple_and_ten_is_single():
    before = position("5S 5C TH", "5H")
    assert [(b.value, b.multiple) for b in before.play("5S+5H=5").builds] == [(5, True)]
    assert [(b.value, b.multiple) for b in before.play("5S+5H=10").builds] == [(10, False)]


@pytest.mark.parametrize(
    ("move", "value", "multiple"), [("2C+4S+2D=8", 8, False), ("6H+4S+2D=6", 6, True)], ids=["raise", "join"]
)
def test_whoever_last_added_to_a_build_owns_it(move, value, multiple):
    (build,) = position("2C 8H 6H 6C", "", theirs(6, "4S 2D"), others=["6S"]).play(move).builds
    assert (build.owner, build.value, build.multiple) == (0, value, multiple)


def test_a_refusal_names_the_rule_in_plain_words():
    with pytest.raises(IllegalMoveError, match="Your 8-build is on the table, so you can't trail"):
        position("8H 2C", "", mine(8, "5C 3D")).play("2C")


def test_a_table_with_a_build_left_on_it_is_not_swept():
    assert position("9H 2C", "9D").play("9Hx9D").sweeps == (1, 0)
    assert position("9H 2C", "9D", theirs(6, "4S 2D"), others=["6S"]).play("9Hx9D").sweeps == (0, 0)


def test_the_last_card_can_sweep():
    assert position("9H", "9D", others=[""]).play("9Hx9D").sweeps == (1, 0)


def test_the_last_capturer_takes_the_leftovers_without_a_sweep():
    end = position("9H", "9D 4C").play("9Hx9D").play("KC")
    assert (names(end.captured[0]), end.table, end.sweeps) == ("4C 9H 9D KC", (), (0, 0))


def test_nobody_takes_the_leftovers_if_nobody_captured():
    end = position("AH", "TD", ties="split").play("AH").play("KC")
    assert end.captured == ((), ())
    assert end.score().points == (0, 0)


def test_a_turned_up_card_can_sweep():
    assert position("2C", "9D", flipped="9H").play("9Hx9D").sweeps == (1, 0)


def test_the_best_capture_goes_by_points_then_cards_then_spades():
    assert str(position("9H", "8C AD 8H 5C 4H 4S").best_capture("9H")).count("AD") == 1
    assert names(position("9H", "6C 3D 3H 3C").best_capture("9H").take) == "3H 3D 3C"
    assert names(position("QH", "QC QS").best_capture("QH").take) == "QS"
    assert names(position("AS", "AH 7C 7D", faces="royal").best_capture("AS").take) == "AH"
    assert position("2H", "3C").best_capture("2H") is None


def test_three_players_score_eight_two_and_two():
    a = ["TD", "AH", "AD", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "TS"]
    b, c = ["2S", "AS", "JS", "QS"], ["AC", "KS"]
    plain = [name for name in names(DECK).split() if name not in a + b + c]
    a, b, c = a + plain[:19], b + plain[19:27], c + plain[27:]
    assert len(a) == 30
    assert finished(*map(" ".join, (a, b, c)), swept=[0, 0, 1]).score().points == (8, 2, 2)


def test_most_is_more_than_each_other_side_and_not_more_than_half():
    assert finished("3H 4H 5H", "6H 7H", "8H 9H").score().points == (3, 0, 0)


def test_partners_pool_cards_and_sweeps():
    piles = ("3H 4H", "5H 6H 7H", "8H 9H", "")
    assert finished(*piles, swept=[1, 0, 1, 0]).score().points == (5, 0)
    assert finished(*piles, swept=[1, 0, 1, 0], teams=False).score().points == (1, 3, 1, 0)
    assert finished(*piles, swept=[1, 0, 1, 0], sweeps=False).score().points == (3, 0)


@pytest.mark.parametrize(
    ("piles", "share"),
    [
        (["3H", "4H"], Fraction(3, 2)),
        (["3H", "4H", "5H", "6H"], Fraction(3, 4)),
        (["3S", "4S", "5S"], 1 + Fraction(1, 3)),
    ],
)
def test_ties_score_for_nobody_or_split_exactly(piles, share):
    assert set(finished(*piles, teams=False).score().points) == {0}
    assert set(finished(*piles, teams=False, ties="split").score().points) == {share}


@pytest.mark.parametrize(
    ("target", "totals", "over", "winner"),
    [
        (21, [17, 19], False, None),
        (21, [18, 19], True, 0),
        (21, [18, 21], True, 1),
        (21, [19, 21], False, None),
        (11, [8, 0], True, 0),
        (None, [0, 0], True, 0),
        (None, [0, 2], True, None),
    ],
)
def test_the_end_of_a_match_after_a_round_of_three_to_one(target, totals, over, winner):
    score = finished("3H 4H", "AH", totals=totals, target=target).score()
    assert (score.points, score.over, score.winner) == ((3, 1), over, winner)


def test_a_round_is_not_scored_before_it_ends():
    with pytest.raises(MalformedError, match="isn't over"):
        position("9H").score()
