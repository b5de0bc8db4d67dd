"""Every legal move can be made through the page, and no other."""

from collections import defaultdict
from itertools import islice

import pytest

from tests.browser.driver import move_key
from tests.browser.matches import best_captures, match_where, preferring

MOST_MOVES = 70

# Runs in the page: hundreds of taps through the driver would take minutes.
BUTTONS_FOR_SELECTIONS = """async (selections) => {
    const pressed = (button) => button.ariaPressed === "true";
    const offered = () => [...document.querySelectorAll("[data-move]:enabled")].map((b) => b.dataset.move);
    const found = [];
    for (const [card, take, expected] of selections) {
        const held = document.querySelector(`[data-zone=hand] [data-card="${card}"]`);
        if (!pressed(held)) held.click();
        for (const piece of document.querySelectorAll("[data-zone=table] > button")) {
            const { card } = (piece.querySelector("[data-card]") ?? piece).dataset;
            if (pressed(piece) !== take.includes(card)) piece.click();
        }
        for (let wait = 0; wait < 2000 && offered().length < expected; wait++) {
            await new Promise((resolve) => setTimeout(resolve, 5));
        }
        found.push(offered());
    }
    return found;
}"""


def raises(position, move):
    return any(b.value != move.value and b.cards[0] in move.take for b in position.builds) and move.value


def has_everything(position):
    moves = list(islice(position.legal_moves, MOST_MOVES + 1))
    selections = [(move.card, move.take) for move in moves]
    shared = len(set(selections)) < len(selections)
    combines = any(move.value and len(position.groups(move)) > 1 for move in moves)
    return 20 < len(moves) <= MOST_MOVES and shared and combines and any(raises(position, m) for m in moves)


def has_flipped_choices(position):
    return position.flipped and 3 < len(list(islice(position.legal_moves, MOST_MOVES))) < MOST_MOVES


def has_faces_to_take(position):
    captures = best_captures(position)
    return len(position.table) < 9 and any(move.card.rank > 10 and len(move.take) > 1 for move in captures)


@pytest.mark.parametrize(
    ("holds", "kind", "rules"),
    [
        (has_everything, "build", {}),
        (has_everything, "build", {"faces": "royal", "players": 4}),
        (has_flipped_choices, "trail", {"flip": True}),
        (has_faces_to_take, "trail", {"faces": "all", "players": 3}),
    ],
    ids=["builds", "royal-partners", "flip", "all-faces"],
)
def test_the_buttons_are_the_legal_moves(visit, holds, kind, rules):
    match = match_where(holds, preferring(kind), **rules)
    legal = list(match.position.legal_moves)
    wanted = defaultdict(set)
    for move in legal:
        trails = {move_key(each) for each in legal if each.kind == "trail" and each.card == move.card}
        wanted[str(move.card), tuple(map(str, move.take))] |= {move_key(move), *trails}

    driver = visit().sit_at(match)
    selections = [[card, list(take), len(keys)] for (card, take), keys in wanted.items()]
    found = driver.page.evaluate(BUTTONS_FOR_SELECTIONS, selections)
    assert list(map(set, found)) == list(wanted.values())
