"""The JSON shapes of moves, positions and views, as docs/protocol.md gives them."""

from typing import Literal, TypeVar

import msgspec

from cassino.game.errors import MalformedError
from cassino.game.rules import Rules
from cassino.words import Phrase

Kind = Literal["capture", "build", "trail"]
Shape = TypeVar("Shape")


class MoveShape(msgspec.Struct):
    card: str
    kind: Kind
    take: list[str] | None = None
    value: object = None


class BuildShape(msgspec.Struct):
    value: int
    owner: int
    cards: list[str]
    multiple: bool | None = None


class PublicShape(msgspec.Struct, kw_only=True):
    turn: int
    table: list[str]
    rules: Rules = Rules()
    dealer: int | None = None
    builds: list[BuildShape] = []
    captured: list[list[str]] = []
    sweeps: list[int] = []
    last_capturer: int | None = None
    flipped: str | None = None
    totals: list[float] = []


class PositionShape(PublicShape, kw_only=True):
    hands: list[list[str]]
    stock: list[str] = []


class HistoryShape(msgspec.Struct):
    table: list[str]
    moves: list[MoveShape]


class ViewShape(PublicShape, kw_only=True):
    hand: list[str]
    hand_sizes: list[int]
    stock_size: int = 0
    seat: int | None = None
    history: HistoryShape | None = None


def read_shape(data: object, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise MalformedError(Phrase("malformed.shape", cause=ascii(str(error))[1:-1][:200])) from None
