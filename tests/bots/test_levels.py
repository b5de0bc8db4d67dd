from random import Random

import pytest

from cassino import IllegalMoveError, MalformedError, Match, Round, Rules, View, shuffled_deck
from cassino.bots import LEVELS, choose, named_bot
from tests.game.positions import EVERY_KIND_OF_PLAY, crowded_position, position, reshuffled, rules_id

QUICK_PLAYERS = ("weak", "normal", "strong:1", "random", "greedy", "ismcts:30")


def duel(first, second, deals):
    """The first player's mean lead over mirrored deals, and the kinds of move that it made."""
    rng, lead, kinds = Random(1), 0, set()
    bots = named_bot(first), named_bot(second)
    for _ in range(deals):
        deck = shuffled_deck(rng)
        for seat in (0, 1):
            played = Round.deal(Rules(), deck, 0)
            while not played.position.is_over:
                is_first = played.position.turn == seat
                played = played.play(bots[not is_first](played.view()))
                kinds |= {played.moves[-1].kind} if is_first else set()
            points = played.position.score().points
            lead += points[seat] - points[1 - seat]
    return lead / deals / 2, kinds


@pytest.mark.parametrize("rules", EVERY_KIND_OF_PLAY, ids=rules_id)
def test_every_player_finishes_a_round_from_views_sent_as_json(rules):
    rng = Random(rules_id(rules))
    match = Match.new(rules, rng)
    while not match.position.is_over:
        view = View.from_json(match.view().to_json())
        assert view == match.view()
        match = match.play(named_bot(rng.choice(QUICK_PLAYERS))(view))
    assert len(match.round.moves) == 48


@pytest.mark.parametrize("rules", [Rules(), Rules(players=4), Rules(players=3, faces="royal", flip=True)])
@pytest.mark.parametrize("level", LEVELS)
def test_swapping_hidden_cards_under_a_live_match_changes_no_move(level, rules):
    rng = Random(2)
    match, swaps = Match.new(rules, rng), 0
    for seed in range(12):
        swapped = reshuffled(match.position, match.position.turn, rng)
        swaps += swapped.hands != match.position.hands
        move = choose(match.view(), level, seed)
        assert choose(swapped.view(history=match.round.history), level, seed) == move
        match = match.play(move)
    assert swaps > 6


@pytest.mark.parametrize("rules", [Rules(), Rules(faces="royal"), Rules(players=4, faces="royal")])
@pytest.mark.parametrize("loose", [20, 44, 48])
@pytest.mark.parametrize("level", LEVELS)
def test_a_crowded_table_gets_a_legal_move(level, loose, rules):
    view = crowded_position(rules, loose, seed=loose).view()
    assert choose(view, level) in view.legal_moves


@pytest.mark.parametrize(
    ("better", "worse", "deals"),
    [("greedy", "weak", 150), ("weak", "random", 40), ("normal", "greedy", 60), ("strong:2", "normal", 40)],
)
def test_the_ladder_is_in_order(better, worse, deals):
    assert duel(better, worse, deals)[0] > 0.5


@pytest.mark.parametrize("level", ["weak", "normal"])
def test_the_lower_levels_build(level):
    assert duel(level, "greedy", 5)[1] == {"capture", "build", "trail"}


def test_strong_is_not_thrown_by_an_opponent_who_plays_oddly():
    assert duel("strong:2", "random", 15)[0] > duel("greedy", "random", 15)[0]


def test_greedy_takes_points_and_else_trails_the_least():
    assert str(choose(position("TH 9C", "TD 9H").view(), "greedy")) == "THxTD"
    assert str(choose(position("AH 9S 7C", "KD").view(), "greedy")) == "7C"


@pytest.mark.parametrize("name", ["", "best", "weak:5", "ismcts:0", "ismcts:x", "strong:999999", "strong:²"])
def test_an_unknown_player_is_refused_by_name(name):
    with pytest.raises(MalformedError, match="There is no player called"):
        named_bot(name)


def test_a_seat_that_is_not_to_move_is_refused():
    match = Match.new(rng=Random(0))
    with pytest.raises(IllegalMoveError):
        choose(match.view(1 - match.position.turn))
