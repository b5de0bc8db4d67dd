"""Fixed counts and a signature, so that no tuning of the kernel can change the rules unseen."""

from hashlib import sha256
from random import Random

import pytest

from cassino.game import Position, Rules
from tests.game import naive_rules as naive
from tests.game.positions import EVERY_RULE_SET

# Low cards first, for many sums and builds.
LOW_DECK = sorted(naive.CARDS, key=lambda card: (card[0] in "TJQK", card[1], card[0]))
MIXED_DECK = [naive.CARDS[index * 19 % 52] for index in range(52)]

# The number of move sequences of each length from the deal, as the brute-force rules count them.
PERFT = [
    (Rules(), MIXED_DECK, [7, 50, 252, 1204, 4283, 13805]),
    (Rules(), LOW_DECK, [11, 93, 735, 3875, 19622]),
    (Rules(faces="royal"), MIXED_DECK, [9, 89, 549, 3674, 14093]),
    (Rules(players=3, faces="all", flip=True), MIXED_DECK, [6, 6, 106, 130, 1025, 1359, 4461]),
    (Rules(players=4, builds=False), LOW_DECK, [20, 198, 1579, 12363, 81195]),
]
SIGNATURE = "6e3c6b5eec6a6051"


def perft(position, depth):
    if depth == 1:
        return position.legal_moves.count()
    return sum(perft(position.play(move), depth - 1) for move in position.legal_moves)


def naive_perft(state, depth):
    plays = naive.legal_plays(state)
    return len(plays) if depth == 1 else sum(naive_perft(naive.after(state, p), depth - 1) for p in plays)


@pytest.mark.parametrize(("rules", "deck", "counts"), PERFT)
def test_perft(rules, deck, counts):
    start = Position.deal(rules, deck, 0)
    assert [perft(start, depth + 1) for depth in range(len(counts))] == counts
    assert naive_perft(start.to_json(), 3) == counts[2]


def signature():
    """A digest of every legal move and score in a round under each rule set, whatever order moves come in."""
    digest, rng = sha256(), Random(0)
    for rules in EVERY_RULE_SET:
        # Only `random()` is promised to stay the same from one Python to the next.
        position = Position.deal(rules, sorted(naive.CARDS, key=lambda _: rng.random()), 0)
        while not position.is_over:
            moves = sorted(map(str, position.legal_moves))
            digest.update(" ".join(moves).encode())
            position = position.play(moves[int(rng.random() * len(moves))])
        digest.update(" ".join(map(str, position.score().points)).encode())
    return digest.hexdigest()[:16]


def test_bench_signature():
    assert signature() == SIGNATURE
