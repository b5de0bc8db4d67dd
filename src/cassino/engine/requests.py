"""The requests of the engine protocol. Positions, views and moves are read by their own types."""

from typing import Annotated, Any

import msgspec

from cassino.bots import Level
from cassino.game import Rules
from cassino.words import Language

MAX_LINE_BYTES = 1 << 20
DEFAULT_MOVES = 1_000
MAX_MOVES = 100_000

JsonObject = dict[str, Any]


class _Request(msgspec.Struct, tag_field="op", tag=str.lower, kw_only=True):
    lang: Language = "en"
    """The language of a hint and of an error's message."""


class Ready(_Request):
    pass


class New(_Request):
    rules: Rules = Rules()
    totals: tuple[float, ...] = ()
    dealer: int | None = None
    deck: list[str] | None = None
    seed: int | None = None


class Moves(_Request):
    position: JsonObject
    limit: Annotated[int, msgspec.Meta(ge=0, le=MAX_MOVES)] = DEFAULT_MOVES


class Play(_Request):
    position: JsonObject
    move: JsonObject


class Select(_Request):
    position: JsonObject
    card: str


class Score(_Request):
    position: JsonObject


class Best(_Request):
    view: JsonObject
    level: Level = "normal"
    seed: int = 0


class Hint(_Request):
    view: JsonObject
    seed: int = 0


Request = Ready | New | Moves | Play | Select | Score | Best | Hint
