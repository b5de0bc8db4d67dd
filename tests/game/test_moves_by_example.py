"""Worked examples of what may and may not be played, from the rule books and from the edges of our rules."""

import pytest

from cassino.game import IllegalMoveError, Move
from tests.game.positions import mine, position, theirs

ROYAL = {"faces": "royal"}
PARTNER_HOLDS_8 = {"others": ["KC", "8S", "KD"]}

# Each case is its name, the move, and the arguments of `position`: hand, loose cards, builds, the rest.
ALLOWED = [
    # Captures
    ("a sum of three cards", "7HxAC+2D+4S", "7H", "AC 2D 4S"),
    ("two of its rank and a sum", "9Sx9D+9H+6C+3H", "9S", "9D 9H 6C 3H JC"),
    ("three groups at once", "8Sx8D+6C+2D+5S+3H", "8S", "AC 2D 3H 5S 6C 8D"),
    ("fewer groups than the table offers", "8Sx8D+5S+2D+AC", "8S", "AC 2D 3H 5S 6C 8D"),
    ("groups that filling greedily would miss", "TDx5H+4C+4D+3S+2H+2C", "TD", "5H 4C 4D 3S 2H 2C"),
    ("one's own build with a loose sum", "9Cx6S+3H+5D+4C", "9C", "5D 4C", mine(9, "6S 3H")),
    ("an opponent's build", "8Hx5C+3D", "8H", "", theirs(8, "5C 3D"), {"others": ["8S"]}),
    # Face cards
    ("a face card takes its rank", "QHxQS", "QH", "QS QD"),
    ("two queens of three under all", "QHxQS+QD", "QH", "QS QD QC", {"faces": "all"}),
    ("all three queens under all", "QHxQS+QD+QC", "QH", "QS QD QC", {"faces": "all"}),
    ("royal queens are two twelves", "QSxQH+QD", "QS", "QH QD", ROYAL),
    ("a royal king takes thirteen", "KSx7D+4C+2H", "KS", "7D 4C 2H", ROYAL),
    ("a played ace is 14 and a loose one 1", "ASxKD+AH", "AS", "KD AH", ROYAL),
    ("a royal ace is still a one", "ASxAH", "AS", "KD AH", ROYAL),
    ("an ace takes both cassinos and two aces", "ASxTD+2S+AH+AC", "AS", "TD 2S AH AC", ROYAL),
    ("eight cards in one fourteen", "ASxAH+AD+AC+2S+2H+2D+2C+3H", "AS", "AH AD AC 2S 2H 2D 2C 3H", ROYAL),
    # Builds
    ("three on five makes eight", "3C+5D=8", "3C 8H", "5D"),
    ("two on six makes eight", "2H+6S=8", "2H 8C", "6S"),
    ("two on seven makes nine", "2C+7D=9", "2C 9H", "7D", {"faces": "all"}),
    ("five on five as fives", "5S+5H=5", "5S 5C TH", "5H"),
    ("five on five as ten", "5S+5H=10", "5S 5C TH", "5H"),
    ("a three beside a sum of three", "3H+AC+2D=3", "3H 3S 6D", "AC 2D"),
    ("three groups of seven in one move", "2C+5H+3D+4S+7C=7", "2C 7D", "3D 4S 5H 7C"),
    ("three groups of eight, leaving a king", "3C+5D+8C+6H+2D=8", "3C 8H", "2D KS 6H 5D 8C"),
    ("a second nine on one's own nine", "9H+6D+3C=9", "9H 9S", "", mine(9, "6D 3C")),
    ("a second build of a value, apart", "2H+6S=8", "2H 8C", "6S", mine(8, "5C 3D")),
    ("an ace played as 14 beside a fourteen", "AH+7C+7D=14", "AH AD", "7C 7D", ROYAL),
    ("two aces back a one and a fourteen", "9C+5D=14", "AH AC 9C", "5D", mine(1, "AS AD", True), ROYAL),
    # Raises
    ("six raised to eight", "2C+3S+3D=8", "2C 8H", "", theirs(6, "3S 3D"), {"others": ["6S"]}),
    ("eight raised again", "AC+3S+3D+2C=9", "AC 9H", "", theirs(8, "3S 3D 2C"), {"others": ["8S"]}),
    ("nine raised to ten", "AD+6D+AC+2H=10", "AD 7H TS", "", theirs(9, "6D AC 2H"), {"others": ["9S"]}),
    ("nine raised to a jack", "2C+6D+3S=11", "2C JH", "", theirs(9, "6D 3S"), ROYAL | {"others": ["9S"]}),
    ("one's own six raised", "2C+4S+2D=8", "6H 2C 8D", "", mine(6, "4S 2D")),
    ("one's own nine raised", "AS+7D+2C=10", "AS TH 9H", "", mine(9, "7D 2C"), {"faces": "all"}),
    ("a raise with a loose nine", "2C+3S+4D+9D=9", "2C 9H", "9D", theirs(7, "3S 4D"), {"others": ["7S"]}),
    (
        "a raise joined to one's own build",
        "AH+8H+AS+7H+3S=10",
        *("AH TH", "", mine(10, "7H 3S"), theirs(9, "8H AS"), {"others": ["9S"]}),
    ),
    # Trails and the owner's duty
    ("trailing a card that could capture", "TC", "TC", "TH"),
    ("an owner takes something else first", "KHxKD", "8H KH", "KD", mine(8, "5C 3D")),
    ("a spare eight leaves the build standing", "8Hx8D", "8H 8S", "8D", mine(8, "5C 3D")),
    ("trailing beside a partner's build", "2C", "2C", "", theirs(8, "5C 3D", owner=2), PARTNER_HOLDS_8),
    # Flip
    ("a turned-up card takes the group it likes", "9Hx9D", "2C", "9D 5C 4C", {"flipped": "9H"}),
    ("a turned-up card stays beside one's own build", "4H", "8C", "", mine(8, "5C 3D"), {"flipped": "4H"}),
]  # fmt: skip

REFUSED = [
    # Captures
    ("twenty that is not two tens", "TDx6H+6C+8S", "TD", "6H 6C 8S"),
    ("one card in two groups", "8Sx5D+3C+3H", "8S", "5D 3C 3H"),
    ("a card out of a build", "2Hx2C", "2H", "", theirs(9, "7D 2C"), {"others": ["9S"], "faces": "all"}),
    ("part of a build of the right value", "8Hx5C", "8H 3C", "", theirs(8, "5C 3D"), {"others": ["8S"]}),
    ("a build inside a sum", "9Hx4S+2H+3D", "9H", "3D", theirs(6, "4S 2H"), {"others": ["6S"]}),
    ("a card that is not in the hand", "8Sx8D", "8H", "8D"),
    ("a card that is not on the table", "8Hx8C", "8H", "8D"),
    # Face cards
    ("two queens under one", "QHxQS+QD", "QH", "QS QD"),
    ("another face card", "QHxKS", "QH", "KS", {"faces": "all"}),
    ("a sum with a face card", "JHx6C+5D", "JH", "6C 5D"),
    ("a build of face cards", "QH+QS=12", "QH QD", "QS"),
    ("an ace as 14 without royal", "AHx7C+7D", "AH", "7C 7D"),
    ("an ace as both 1 and 14", "AHxAS+7C+7D", "AH", "AS KD 7C 7D", ROYAL),
    # Builds
    ("eight as a step towards ten", "3C+5D=8", "3C TH 2S", "5D", {"faces": "all"}),
    ("five without a five", "3H+2D=5", "3H 3S 6D", "AC 2D"),
    ("four without a four", "3H+AC=4", "3H 3S 6D", "AC 2D"),
    ("fives on the played five alone", "5S+5H=5", "5S 2C", "5H"),
    ("building on a partner's hand", "3C+5D=8", "3C 2H", "5D", PARTNER_HOLDS_8),
    ("building when builds are off", "3C+5D=8", "8H 3C", "5D", {"builds": False}),
    ("one ace backing a one and a fourteen", "9C+5D=14", "AH 9C", "5D", mine(1, "AS AD", True), ROYAL),
    # Raises
    ("raising a multiple", "AC+6D+3C+9H=10", "AC TH", "", theirs(9, "6D 3C 9H", True), {"others": ["9S"]}),
    ("a loose card in a raise", "3C+AH+4S+2D=10", "3C 8H TS", "2D", theirs(5, "AH 4S"), {"others": ["5S"]}),
    ("a raise by a loose card alone", "9H+4S+2H+3D=9", "9H 9C", "3D", theirs(6, "4S 2H"), {"others": ["6S"]}),
    # The owner's duty
    ("an owner trailing", "2C", "8H 2C", "", mine(8, "5C 3D")),
    ("the only eight leaving its build", "8Hx8D", "8H KH", "8D", mine(8, "5C 3D")),
    ("the only eight taking one build of two", "8Hx5C+3D", "8H KH", "", mine(8, "5C 3D"), mine(8, "6C 2D")),
    ("the only six going into a nine", "6H+3C=9", "6H 9D", "3C", mine(6, "4S 2D")),
    # Flip
    ("a turned-up card declining to capture", "9H", "2C", "9D", {"flipped": "9H"}),
    ("a turned-up card building", "3H+5D=8", "8C", "5D", {"flipped": "3H"}),
    ("a hand card before the turned-up one", "2C", "2C", "9D", {"flipped": "4H"}),
]  # fmt: skip


def examples(cases):
    for name, move, *layout in cases:
        options = layout.pop() if isinstance(layout[-1], dict) and "owner" not in layout[-1] else {}
        yield pytest.param(position(*layout, **options), Move.parse(move), id=name)


@pytest.mark.parametrize(("before", "move"), list(examples(ALLOWED)))
def test_allowed(before, move):
    assert before.refusal(move) is None
    assert move in before.legal_moves
    assert move in list(before.legal_moves)
    assert not set(move.take) & set(before.play(move).table)


@pytest.mark.parametrize(("before", "move"), list(examples(REFUSED)))
def test_refused_with_a_reason_and_no_change(before, move):
    snapshot = before.to_json()
    assert move not in before.legal_moves
    assert move not in list(before.legal_moves)
    with pytest.raises(IllegalMoveError) as refused:
        before.play(move)
    texts = refused.value.phrase.texts()
    assert texts["ja"] != texts["en"]
    assert "{" not in texts["ja"] + texts["en"]
    assert before.to_json() == snapshot


@pytest.mark.parametrize(("move", "left"), [("8Hx5D+3S", "QS"), ("3C+5D=8", "3S QS"), ("3C", "3S 5D QS 3C")])
def test_the_loose_cards_that_a_move_leaves(move, left):
    assert " ".join(map(str, position("8H 3C", "5D 3S QS").loose_after(Move.parse(move)))) == left
