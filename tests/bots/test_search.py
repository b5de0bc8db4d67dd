from functools import cache
from random import Random

import pytest

from cassino import MalformedError, Match, Move, Round, Rules, View, shuffled_deck
from cassino.bots import analyse, choose, win_chances
from cassino.bots.search import imagine
from cassino.game.cards import from_mask
from cassino.kernel.state import HAND


def played_to(moves, rules, seed, totals=None):
    played = Round.deal(rules, shuffled_deck(Random(seed)), 0, totals)
    for number in range(moves):
        played = played.play(choose(played.view(), "normal", number))
    return played


def minimax(position, seat, value):
    @cache
    def best(position):
        if position.is_over:
            return value(position.score(), seat)
        results = [best(position.play(move)) for move in position.legal_moves]
        return max(results) if position.turn == seat else min(results)

    return best(position)


def margin(score, seat):
    return score.points[seat] - score.points[1 - seat]


def result(score, seat):
    return 0.5 if score.winner is None else score.winner == seat


def dealt(hand, other, table):
    """Seat 0 holds `hand` and plays first."""
    first, second, loose = hand.split(), other.split(), table.split()
    top = first[:2] + second[:2] + loose[:2] + first[2:] + second[2:] + loose[2:]
    return Round.deal(Rules(), top + [card for card in shuffled_deck(Random(0)) if str(card) not in top], 1)


def share_holding(view, rank):
    worlds, _, _ = imagine(view, 600, 100_000, seed=1)
    hands = [from_mask(hand) for hand in worlds[:, HAND + 1 - view.seat].tolist()]
    return sum(any(card.rank == rank for card in hand) for hand in hands) / len(hands)


@pytest.mark.parametrize("faces", ["one", "all", "royal"])
@pytest.mark.parametrize("seed", range(8))
def test_the_last_deal_agrees_with_brute_force(seed, faces):
    played = played_to(40 + seed % 3, Rules(target=None, faces=faces, ties="split"), seed)
    position = played.position
    analysis = analyse(played.view(), include=position.legal_moves)
    assert analysis.exact
    truth = {move: minimax(position.play(move), position.turn, margin) for move in position.legal_moves}
    assert {candidate.move: candidate.margin for candidate in analysis.candidates} == truth
    assert truth[analysis.candidates[0].move] == max(truth.values())


def test_near_the_target_it_gets_the_best_result_that_can_be_forced():
    for seed in range(30):
        played = played_to(42, Rules(), seed, totals=[(20, 17), (17, 20), (15, 14)][seed % 3])
        position = played.position
        after = position.play(choose(played.view(), "strong"))
        assert minimax(after, position.turn, result) == minimax(position, position.turn, result)


def test_the_match_score_changes_its_play():
    def choices(totals):
        return [choose(played_to(33, Rules(), seed, totals).view(), "strong") for seed in range(40)]

    assert choices((20, 13)) != choices((13, 20))


def test_who_lets_a_rich_sweep_pass_probably_could_not_make_it():
    played = dealt("JS JH 5C 6C", "KS KH QS QH", "AS 8H AD 8C").play("JH")
    assert share_holding(played.position.view(), rank=9) > 0.15
    assert share_holding(played.view(), rank=9) < 0.03


def test_a_builder_holds_the_card_even_after_the_build_is_stolen():
    played = dealt("KS 8H QS QH", "3C 8C JH JS", "5D KD 9H QD").play("KSxKD").play("3C+5D=8").play("8Hx5D+3C")
    assert share_holding(played.play("JH").view(), rank=8) == 1


def test_a_partner_counts_the_pair_s_points():
    played = played_to(47, Rules(players=4), seed=3)
    best = analyse(played.view()).candidates[0]
    points, side = played.position.play(best.move).score().points, played.position.turn % 2
    assert (best.points, best.margin) == (points[side], points[side] - points[1 - side])


def test_included_moves_are_judged_and_leave_the_choice_alone():
    view = dealt("TH 4C QS 2H", "JS JH 9C 8C", "TD KD 7H 9D").view()
    plain, wider = analyse(view, seed=4), analyse(view, seed=4, include=[Move.trail("TH")])
    assert wider.candidates[0] == plain.candidates[0]
    assert next(each for each in wider.candidates if each.move == Move.trail("TH")).loss > 0.5


@pytest.mark.parametrize("rules", [Rules(target=11), Rules(players=3, target=11, flip=True)])
def test_chances_add_up_and_end_with_the_winner(rules):
    rng = Random(5)
    match = Match.new(rules, rng)
    while not match.is_over:
        assert sum(win_chances(match.view(0))) == pytest.approx(1)
        over = match.position.is_over
        match = match.next_round(shuffled_deck(rng)) if over else match.play(choose(match.view(), "normal"))
    assert win_chances(match.view(0))[match.winner] == 1


def test_a_history_that_leads_elsewhere_is_refused():
    view = played_to(10, Rules(), seed=1).view().to_json()
    view["history"]["moves"].pop(3)
    with pytest.raises(MalformedError, match="history doesn't lead"):
        View.from_json(view)
