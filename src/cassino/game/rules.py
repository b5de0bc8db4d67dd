"""The options of a match."""

from typing import Any, Literal, get_args

import msgspec

from cassino.game.errors import MalformedError, quoted
from cassino.words import Phrase

Faces = Literal["one", "all", "royal"]
Ties = Literal["nobody", "split"]

# Each option's values, the default first.
OPTIONS: dict[str, tuple[Any, ...]] = {
    "players": (2, 3, 4),
    "teams": (True, False),
    "target": (21, 11, None),
    "sweeps": (True, False),
    "builds": (True, False),
    "faces": get_args(Faces),
    "ties": get_args(Ties),
    "flip": (False, True),
}


class Rules(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, repr_omit_defaults=True, cache_hash=True
):
    """The options; every combination is playable. A *side* is a player, or a partnership."""

    players: int = 2
    teams: bool = True
    target: int | None = 21
    sweeps: bool = True
    builds: bool = True
    faces: Faces = "one"
    ties: Ties = "nobody"
    flip: bool = False

    def __post_init__(self) -> None:
        for key, allowed in OPTIONS.items():
            value = getattr(self, key)
            if value not in allowed or type(value) is not type(allowed[allowed.index(value)]):
                names = tuple(msgspec.json.encode(choice).decode() for choice in allowed)
                raise MalformedError(Phrase("malformed.rule", key=key, text=quoted(value), allowed=names))

    @property
    def sides(self) -> int:
        return 2 if self.players == 4 and self.teams else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.players, self.sides))

    def to_json(self) -> dict[str, Any]:
        return msgspec.structs.asdict(self)
