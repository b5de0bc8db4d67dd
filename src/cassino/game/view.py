"""What one seat may know."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from cassino.game.cards import Card, from_mask, to_codes, to_mask
from cassino.game.diagram import diagram
from cassino.game.errors import IllegalMoveError, MalformedError
from cassino.game.layout import Layout, check_length, check_range, checked_seat
from cassino.game.move import Move
from cassino.game.public import Public
from cassino.game.rules import Rules
from cassino.game.shapes import HistoryShape, ViewShape, read_shape
from cassino.kernel import state as slot
from cassino.kernel.bits import ALL_CARDS
from cassino.kernel.history import follow_round
from cassino.kernel.jit import Ints
from cassino.words import Phrase


@dataclass(frozen=True, slots=True)
class History:
    """The round's four opening table cards, and every move since."""

    table: tuple[Card, ...]
    moves: tuple[Move, ...]


class View(Public):
    """A round as one seat sees it: all that a bot or a coach is ever given. Get one from `Position.view`."""

    __slots__ = ("_hand_sizes", "_history", "_seat")

    def __init__(
        self, rules: Rules, state: Ints, seat: int, hand_sizes: tuple[int, ...], history: History | None
    ) -> None:
        self._rules, self._state = rules, state
        self._seat, self._hand_sizes, self._history = seat, hand_sizes, history

    @classmethod
    def from_json(cls, data: object) -> "View":
        shape = read_shape(data, ViewShape)
        layout = Layout(shape)
        seat = shape.turn if shape.seat is None else checked_seat("seat", shape.seat, shape.rules)
        hand = layout.state[slot.HAND + seat] = layout.place(shape.hand)
        check_length("hand_sizes", shape.hand_sizes, shape.rules.players)
        layout.close(shape.hand_sizes, shape.stock_size)
        check_length("hand", shape.hand, shape.hand_sizes[seat])
        counted = layout.placed.bit_count() + sum(shape.hand_sizes) - len(shape.hand) + shape.stock_size
        if counted != 52:
            raise MalformedError(Phrase("malformed.view_count", count=counted))
        layout.check_backing(seat, hand)
        _check_hidden_backing(layout, shape, seat)
        history = _read_history(shape.history) if shape.history else None
        view = cls(shape.rules, layout.state, seat, tuple(shape.hand_sizes), history)
        if history and view.this_round() is None:
            raise MalformedError(Phrase("malformed.history"))
        return view

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def hand(self) -> tuple[Card, ...]:
        return from_mask(self._state.item(slot.HAND + self._seat))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self._hand_sizes

    @property
    def history(self) -> History | None:
        return self._history

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands and in the stock."""
        places = self._slots(slot.PILE, slot.MAX_SEATS) + self._slots(slot.BUILD, len(self.builds))
        places += [self._state.item(place) for place in (slot.TABLE, slot.FLIPPED, slot.HAND + self._seat)]
        return from_mask(ALL_CARDS & ~sum(cards & ALL_CARDS for cards in places))

    def kernel_state(self) -> Ints:
        """A copy of the kernel's array, for compiled bots. The other hands are empty in it."""
        return self._state.copy()

    def this_round(self) -> tuple[Ints, Ints, int] | None:
        """For compiled bots: the kernel's array before each move, the moves, and where this deal starts.

        None without a history that leads here.
        """
        if self._history is None:
            return None
        moves = np.array([move.code for move in self._history.moves], np.int64)
        before = np.empty((len(moves), slot.STATE_SIZE), np.int64)
        first = follow_round(self._state, to_mask(self._history.table), moves, sum(self._hand_sizes), before)
        return None if first < 0 else (before, moves, first)

    def this_deal(self) -> tuple[Ints, Ints] | None:
        """The arrays and moves of `this_round` since the cards were last dealt."""
        if (followed := self.this_round()) is None:
            return None
        before, moves, first = followed
        return before[first:], moves[first:]

    def to_json(self) -> dict[str, Any]:
        data = self._public_json() | {
            "seat": self._seat,
            "hand": to_codes(self.hand),
            "hand_sizes": list(self._hand_sizes),
            "stock_size": self.stock_size,
        }
        if self._history:
            moves = [move.to_json() for move in self._history.moves]
            data["history"] = {"table": to_codes(self._history.table), "moves": moves}
        return data

    def _key(self) -> tuple[object, ...]:
        return *super()._key(), self._seat, self._hand_sizes, self._history

    def __str__(self) -> str:
        hands = [self.hand if seat == self._seat else held for seat, held in enumerate(self._hand_sizes)]
        return diagram(self, hands)

    def __repr__(self) -> str:
        return f"<View of seat {self._seat}\n{self}>"


def _check_hidden_backing(layout: Layout, shape: ViewShape, seat: int) -> None:
    """The unseen cards must be able to back everyone else's builds at once."""
    unseen = ALL_CARDS & ~layout.placed
    owned = sorted({(build.owner, build.value) for build in shape.builds if build.owner != seat})
    for owner, value in owned:
        backers = unseen & 15 << 4 * ((value - 1) % 13)
        if not backers or sum(other == owner for other, _ in owned) > shape.hand_sizes[owner]:
            raise MalformedError(Phrase("malformed.unbacked_build", seat=owner))
        unseen ^= backers & -backers


def _read_history(shape: HistoryShape) -> History:
    check_length("history.table", shape.table, slot.HAND_SIZE)
    check_range("history.moves", len(shape.moves), 52 - slot.HAND_SIZE)
    try:
        return History(from_mask(to_mask(shape.table)), tuple(map(Move.from_json, shape.moves)))
    except IllegalMoveError as error:
        raise MalformedError(error.phrase) from None
