"""The watch: sends heartbeats, and tells sockets of changes whose message was lost."""

import asyncio
import logging

from lobby.bus import hub, publish
from lobby.database import DatabaseDown, on_a_thread
from lobby.tables.models import Table

logger = logging.getLogger(__name__)

EVERY = 2.0
TABLES_A_QUERY = 500
# A change is in the database a moment before its message is here.
UNDER_WAY = 0.25


async def forever() -> None:
    while True:
        try:
            await look()
        except DatabaseDown:
            pass  # The sweep warns of it.
        except Exception:
            logger.exception("The watch failed")
        await asyncio.sleep(EVERY - UNDER_WAY)


async def look() -> None:
    if relay := publish.relay():
        await relay.catch_up()
    watched = list(hub.rooms)
    standings = []
    for first in range(0, len(watched), TABLES_A_QUERY):
        standings += await on_a_thread(_standings, watched[first : first + TABLES_A_QUERY])
    await asyncio.sleep(UNDER_WAY)
    for table_id, seq, rev in standings:
        if room := hub.rooms.get(table_id):
            missed = rev > room.rev
            room.rev = max(room.rev, rev)
            for socket in list(room.sockets):
                await hub.alone(socket.beat(seq, rev, missed=missed))


def _standings(table_ids: list[str]) -> list[tuple[str, int, int]]:
    return list(Table.objects.filter(id__in=table_ids).values_list("id", "seq", "rev"))
