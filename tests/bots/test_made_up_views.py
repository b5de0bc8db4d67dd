"""Views that the protocol accepts and play never reaches. `scripts/test` bounds-checks these too."""

from random import Random

import pytest

from cassino import View, analyse, shuffled_deck
from cassino.game.cards import to_codes


def made_up_view(rng, players, flipped):
    deck = to_codes(shuffled_deck(rng))
    sizes = [4] * players if rng.random() < 0.5 else [rng.randint(not seat, 4) for seat in range(players)]
    hand, table = deck[: sizes[0]], deck[17 : 17 + rng.randint(0, 8)]
    return View.from_json(
        {
            "rules": {"players": players, "flip": flipped, "faces": rng.choice(["one", "all", "royal"])},
            "turn": 0,
            "dealer": rng.randrange(players),
            "hand": hand,
            "hand_sizes": sizes,
            "table": table,
            "flipped": deck[16] if flipped else None,
            "captured": [deck[sum(sizes) : 17 - flipped] + deck[17 + len(table) :], *[[]] * (players - 1)],
        }
    )


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_uneven_hands_and_a_turned_up_card_get_a_legal_move(players, flipped):
    rng = Random(players)
    for _ in range(25):
        view = made_up_view(rng, players, flipped)
        assert analyse(view, effort=0.02).candidates[0].move in view.legal_moves
