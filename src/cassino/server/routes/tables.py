"""Opening tables, finding one's own again, and inviting others."""

import io
from http import HTTPStatus
from ipaddress import ip_address

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cassino.bots import LEVELS
from cassino.game.rules import OPTIONS
from cassino.server.codec import decode, reply
from cassino.server.identity import home_of, player_of
from cassino.server.messages.inbound import Friends, NewTable
from cassino.server.messages.outbound import Invite, TableSummary
from cassino.server.services import services_of
from cassino.server.start.network import lan_addresses
from cassino.server.tables import seating
from cassino.server.tables.snapshot import Snapshot

_NEW_TABLE: msgspec.json.Decoder[NewTable] = msgspec.json.Decoder(NewTable)


async def options(_: Request) -> Response:
    return reply({**OPTIONS, "level": sorted(LEVELS, key=lambda level: level != seating.DEFAULT_LEVEL)})


async def open_table(request: Request) -> Response:
    services, player = services_of(request), player_of(request)
    wish = decode(_NEW_TABLE.decode, await request.body())
    if isinstance(wish, Friends):
        record = seating.friends_table(player, wish)
        snapshot = Snapshot(record).with_table(record)
    else:
        snapshot = Snapshot(seating.local_table(player, wish)).begin(services.settings.rng)
    return reply({"table": await services.open(request, snapshot)}, HTTPStatus.CREATED)


async def list_tables(request: Request) -> Response:
    player = player_of(request)
    return reply(
        [
            TableSummary(t.id, t.kind, t.phase, tuple(seat.name for seat in t.seats if seat.name), t.updated)
            for t in await services_of(request).archive.unfinished_tables(player)
            if t.id != home_of(player)
        ]
    )


async def invite(request: Request) -> Response:
    return reply(await _invite(request))


async def invite_picture(request: Request) -> Response:
    picture = io.BytesIO()
    segno.make_qr((await _invite(request)).url).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _invite(request: Request) -> Invite:
    table = await services_of(request).table(request, request.path_params["table"])
    table_id, origin = table.snapshot.table.id, _origin_for_others(request)
    url = f"{origin or f'http://{request.url.netloc}'}/t/{table_id}"
    return Invite(url, f"/api/tables/{table_id}/qr.svg", reachable=origin is not None)


def _origin_for_others(request: Request) -> str | None:
    settings = services_of(request).settings
    if settings.public_url or not settings.lan:
        return settings.public_url
    # The address by which another device has come is known to work.
    address, port = request.scope["server"]
    addresses = lan_addresses() if ip_address(address).is_loopback else [address]
    return f"http://{addresses[0]}:{port}" if addresses else None


routes = [
    Route("/api/options", options),
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables", list_tables),
    Route("/api/tables/{table}/invite", invite),
    Route("/api/tables/{table}/qr.svg", invite_picture),
]
