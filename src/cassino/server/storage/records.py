"""What is stored. These hold decks and players' ids, so none of them is ever sent."""

from msgspec import Struct

from cassino.bots import Level
from cassino.game import Match, Move, Rules
from cassino.server.messages.outbound import Phase, TableKind


class Seat(Struct, frozen=True, omit_defaults=True):
    """A person has a player; a computer has a level; a person with a stand-in has both."""

    player: str | None = None
    name: str = ""
    level: Level | None = None

    @property
    def is_empty(self) -> bool:
        return self.player is None and self.level is None


def seats_of(player: str, seats: tuple[Seat, ...]) -> tuple[int, ...]:
    """Several in pass-and-play, else one at most."""
    return tuple(number for number, seat in enumerate(seats) if seat.player == player)


def players_in(seats: tuple[Seat, ...]) -> set[str]:
    return {seat.player for seat in seats if seat.player}


class TableRecord(Struct, frozen=True):
    id: str
    kind: TableKind
    host: str | None
    rules: Rules
    hints: bool
    seats: tuple[Seat, ...]
    revision: int = 0
    match: str | None = None
    phase: Phase = "lobby"
    updated: float = 0


class RoundRecord(Struct, frozen=True):
    """Cards and moves in the usual notation, between spaces."""

    deck: str
    moves: str


class MatchRecord(Struct, frozen=True):
    id: str
    table: str
    kind: TableKind
    rules: Rules
    seats: tuple[Seat, ...]
    """As they were when the match began."""
    dealer: int
    seed: int
    """For the computers. Drawn apart from the decks, so that their moves say nothing about those."""
    practice: bool
    started: float
    """Seconds since 1970, like `updated`."""
    updated: float = 0
    rounds: tuple[RoundRecord, ...] = ()
    assisted: frozenset[int] = frozenset()
    """The seats that used a hint, a take-back or a stand-in."""
    # The rest follows from the rounds, and is kept so that a list of matches need not replay each.
    finished_rounds: int = 0
    totals: tuple[float, ...] = ()
    over: bool = False
    winner: int | None = None

    def replay(self) -> Match:
        """The whole match, with any round still being played."""
        match = Match.start(self.rules, self.rounds[0].deck.split(), self.dealer)
        for index, stored in enumerate(self.rounds):
            if index:
                match = match.next_round(stored.deck.split())
            for move in stored.moves.split():
                match = match.play(Move.parse(move))
        return match
