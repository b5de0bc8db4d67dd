"""What a move wins and what it leaves, for the opponents and for the mover's next turn."""

from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cassino.coach.counting import rivals_play_again
from cassino.game import DECK, Build, Card, Move, Position, View
from cassino.game.cards import to_mask
from cassino.kernel import state as slot

_NO_STOCK = np.zeros(0, np.int64)
_KING = 13


class Threat(NamedTuple):
    """The best capture that an unseen rank could make."""

    card: Card
    copies: int
    take: tuple[Card, ...]
    sweeps: bool


class Outlook:
    """Everything is about the table as the move leaves it, before anyone else plays or a card is flipped."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move = view, move
        self.won = (move.card, *move.take) if move.kind == "capture" else ()
        self.sweeps = view.rules.sweeps and view.is_sweep(move)
        self.builds_used = tuple(build for build in view.builds if build.cards[0] in move.take)

        self._after = _after(view, move)
        self.loose = self._after.table
        self.table = (*self.loose, *(card for build in self._after.builds for card in build.cards))
        self.own_builds = tuple(build for build in self._after.builds if build.owner == view.seat)
        self.built = next((build for build in self.own_builds if move.card in build.cards), None)

    @cached_property
    def threats(self) -> tuple[Threat, ...]:
        view = self.view
        if not rivals_play_again(view):
            return ()
        rival = self._turn_of(_next_seat(view), view.unseen)
        threats = []
        for _, same_rank in groupby(view.unseen, lambda card: card.rank):
            cards = list(same_rank)
            if capture := rival.best_capture(cards[0]):
                sweeps = view.rules.sweeps and rival.is_sweep(capture)
                threats.append(Threat(cards[0], len(cards), capture.take, sweeps))
        return tuple(threats)

    @property
    def sweep_threats(self) -> list[Threat]:
        return [threat for threat in self.threats if threat.sweeps]

    @property
    def biggest_threat(self) -> Threat | None:
        return max(self.threats, key=lambda threat: (len(threat.take), threat.copies), default=None)

    @property
    def taker_count(self) -> int:
        """How many unseen cards could capture something."""
        return sum(threat.copies for threat in self.threats)

    def threats_to(self, card: Card) -> list[Threat]:
        return [threat for threat in self.threats if card in threat.take]

    def can_be_stolen(self, build: Build) -> bool:
        return rivals_play_again(self.view) and any(
            takes_value(card, build.value) for card in self.view.unseen
        )

    def is_numberless(self, card: Card) -> bool:
        return card.rank > 10 and self.view.rules.faces != "royal"

    @cached_property
    def plan(self) -> Move | None:
        """The mover's richest next capture that picks the played card up again."""
        captures = filter(None, map(self.next_capture, self._next_turn.hand))
        pickups = [capture for capture in captures if self.move.card in capture.take]
        return max(pickups, key=lambda move: (self._next_turn.points_won(move), len(move.take)), default=None)

    def next_capture(self, card: Card) -> Move | None:
        return self._next_turn.best_capture(card)

    def next_build(self, card: Card) -> Move | None:
        offers = self._next_turn.build_offers(card) if card in self._next_turn.hand else ()
        return max(offers, key=lambda move: len(move.take), default=None)

    def can_still_make(self, move: Move) -> bool:
        return move in self._next_turn.legal_moves

    @cached_property
    def _next_turn(self) -> View:
        return self._turn_of(self.view.seat, self._after.hand)

    def _turn_of(self, seat: int, hand: Iterable[Card]) -> View:
        """The table after the move, supposing that this seat were to play from this hand."""
        state = self._after.kernel_state()
        state[slot.TURN], state[slot.HAND + seat] = seat, to_mask(hand)
        return View(self.view.rules, state, seat, self.view.hand_sizes, None)


def takes_value(card: Card, value: int) -> bool:
    """Whether this is the rank that captures a build of that value; above a king comes the ace."""
    return value in (card.rank, card.rank + _KING)


def _next_seat(view: View) -> int:
    return (view.seat + 1) % view.rules.players


def _after(view: View, move: Move) -> View:
    # With no stock and a stand-in card still to play, nothing is flipped, dealt or awarded after the move.
    state = view.kernel_state()
    state[slot.STOCK_SIZE], state[slot.HAND + _next_seat(view)] = 0, to_mask(DECK[:1])
    return Position(view.rules, state, _NO_STOCK).play(move).view(view.seat)
