"""What routes and sockets share: the archive, the thinking threads, the limits and the tables in memory."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import NoReturn

from starlette.requests import HTTPConnection

from cassino.bots import Level
from cassino.game import Match, Rules
from cassino.server.identity import client_of, home_of, player_of
from cassino.server.limits import Allowances
from cassino.server.refusal import RefusalError
from cassino.server.settings import Settings
from cassino.server.storage.archive import Archive
from cassino.server.storage.database import Database
from cassino.server.study.reviewer import Reviewer
from cassino.server.tables import seating
from cassino.server.tables.snapshot import Snapshot, new_id
from cassino.server.tables.table import Table
from cassino.server.thinking import Thinking
from cassino.words import Phrase


class Services:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.settings = settings
        self.archive = Archive(database)
        self.thinking = Thinking(settings.limits)
        self.reviewer = Reviewer(self.thinking)
        self.tables: dict[str, Table] = {}
        self._loading = asyncio.Lock()
        self._requests = Allowances(settings.limits.requests)
        self._new_matches = Allowances(settings.limits.new_matches)
        self._connections: Counter[str] = Counter()

    async def table(self, connection: HTTPConnection, table_id: str | None) -> Table:
        """The table, if this player may see it. Without an id, the player's own, dealt on the first visit."""
        player = player_of(connection)
        table_id = table_id or home_of(player)
        if table_id not in self.tables:
            async with self._loading:
                if table_id not in self.tables:
                    snapshot = await self.archive.load(table_id) or await self._first_deal(
                        connection, table_id
                    )
                    self.tables[table_id] = Table(snapshot, self.archive, self.thinking, self.settings.rng)
        table = self.tables[table_id]
        if table.snapshot.table.kind != "friends" and table.snapshot.table.host != player:
            raise _no_such_table()
        return table

    async def open(self, connection: HTTPConnection, snapshot: Snapshot) -> str:
        """Stores a new table and returns its id."""
        self.count_new_match(client_of(connection))
        await self.archive.save(snapshot)
        return snapshot.table.id

    async def open_practice(self, connection: HTTPConnection, match: Match, seat: int, level: Level) -> str:
        """A new solo table at which this player carries the match on from that seat. Returns its id."""
        table = seating.solo_table(new_id(), player_of(connection), match.rules, level, seat)
        return await self.open(connection, Snapshot(table).begin(self.settings.rng, match, practice=True))

    def count_request(self, client: str) -> None:
        if not self._requests.spend(client):
            raise RefusalError(Phrase("server.too_fast"), HTTPStatus.TOO_MANY_REQUESTS)

    def count_new_match(self, client: str) -> None:
        if not self._new_matches.spend(client):
            raise RefusalError(Phrase("server.too_many_tables"), HTTPStatus.TOO_MANY_REQUESTS)

    @contextmanager
    def connection(self, client: str) -> Iterator[None]:
        self.count_request(client)
        limits, open_now = self.settings.limits, self._connections
        if open_now.total() >= limits.connections or open_now[client] >= limits.connections_per_client:
            raise RefusalError(Phrase("server.crowded"), HTTPStatus.TOO_MANY_REQUESTS)
        open_now[client] += 1
        try:
            yield
        finally:
            open_now[client] -= 1
            if not open_now[client]:
                del open_now[client]

    async def run(self) -> NoReturn:
        """Clears idle tables out of memory until cancelled, and then stops all background work."""
        idle_seconds = self.settings.limits.idle_seconds
        try:
            while True:
                await asyncio.sleep(idle_seconds / 2)
                for table_id in [
                    key for key, table in self.tables.items() if table.is_idle_for(idle_seconds)
                ]:
                    self.tables.pop(table_id).close()
                self._requests.forget_rested()
                self._new_matches.forget_rested()
        finally:
            for table in self.tables.values():
                table.close()
            self.thinking.close()

    async def _first_deal(self, connection: HTTPConnection, table_id: str) -> Snapshot:
        player = player_of(connection)
        if table_id != home_of(player):
            raise _no_such_table()
        table = seating.solo_table(table_id, player, Rules(), seating.DEFAULT_LEVEL)
        snapshot = Snapshot(table).begin(self.settings.rng)
        await self.open(connection, snapshot)
        return snapshot


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def _no_such_table() -> RefusalError:
    return RefusalError(Phrase("server.no_such_table"), HTTPStatus.NOT_FOUND)
