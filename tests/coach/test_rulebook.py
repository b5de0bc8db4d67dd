"""The rules page's examples and figures, checked against the engine."""

import json
from importlib.resources import files

import pytest

from cassino.game import DECK, Card, Move, Position, Rules
from cassino.words import LANGUAGES, catalogue

SECTIONS = json.loads((files("cassino") / "web/learn/rulebook.json").read_text(encoding="utf-8"))
BLOCKS = [(section["id"], block) for section in SECTIONS for block in section["blocks"]]
EXAMPLES = {f"{section}.{block['text']}": block["example"] for section, block in BLOCKS if "example" in block}

# The rule that each forbidden example is there to show.
BROKEN_RULES = {
    "capture.twice": "sum_short",
    "build.unbacked": "no_card_for_build",
    "build.no_sum": "other_build_value",
    "raise.loose": "bad_raise",
    "raise.multiple": "raise_multiple",
    "duty.no_trail": "trail_while_owning",
    "duty.keep": "duty",
    "faces.one_only": "face_takes_one",
}


def position_of(example):
    shown = {*example["hand"], *example["table"], *(c for build in example["builds"] for c in build["cards"])}
    backers = [
        next(str(card) for card in DECK if card.rank == build["value"] and str(card) not in shown)
        for build in example["builds"]
        if build["owner"] == 1
    ]
    layout = {
        "turn": 0,
        "rules": example.get("rules", {}),
        "table": example["table"],
        "builds": example["builds"],
    }
    if example.get("flipped"):
        return Position.from_json(layout | {"hands": [[], backers], "flipped": example["hand"][0]})
    return Position.from_json(layout | {"hands": [example["hand"], backers]})


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_engine_agrees_with_the_example(name):
    example = EXAMPLES[name]
    refusal = position_of(example).refusal(Move.from_json(example["move"]))
    if example["legal"]:
        assert refusal is None
    else:
        assert refusal.key == f"refusal.{BROKEN_RULES[name]}"


def test_the_sweep_example_sweeps():
    example = EXAMPLES["sweep.what"]
    assert position_of(example).is_sweep(Move.from_json(example["move"]))


def test_the_score_table_is_what_the_engine_pays():
    (rows,) = [block["scores"] for _, block in BLOCKS if "scores" in block]
    assert all(Card.parse(card).points == row["points"] for row in rows for card in row["cards"])
    everything = {
        "turn": 0,
        "hands": [[], []],
        "table": [],
        "captured": [list(map(str, DECK)), []],
        "sweeps": [1, 0],
    }
    paid = Position.from_json(everything).score().sides[0].items
    assert [row["points"] * max(len(row["cards"]), 1) for row in rows] == list(paid.values())


@pytest.mark.parametrize(("flip", "deals"), [(False, [6, 4, 3]), (True, [3, 2, 2])])
def test_a_round_has_as_many_deals_as_the_page_says(flip, deals):
    rounds = [Position.deal(Rules(players=players, flip=flip), DECK, 0) for players in (2, 3, 4)]
    assert [start.deals_left + 1 for start in rounds] == deals


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_shows_each_sentence_of_its_sections(language):
    shown = {f"rulebook.{section['id']}.title" for section in SECTIONS}
    for section, block in BLOCKS:
        names = [
            *block.get("list", ()),
            *(part["text"] for part in block.get("scores", [block]) if "text" in part),
        ]
        shown |= {f"rulebook.{section}.{name}" for name in names}
    assert shown == {
        key for key in catalogue(language) if key.startswith("rulebook.") and key.count(".") == 2
    }
