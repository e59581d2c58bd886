"""Sends heartbeats, which tell sockets of lost messages and outages, and notices silent sockets."""

import asyncio
import logging
import time
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Q

from lobby import clock
from lobby.bus import hub, publish
from lobby.database import DatabaseDown, on_a_thread
from lobby.jobs import uptime
from lobby.live.consumer import TableSocket
from lobby.tables.actions import presence
from lobby.tables.core import time_controls
from lobby.tables.models import Status, Table, of_kind

logger = logging.getLogger(__name__)

EVERY = 2.0
KEEPALIVE_EVERY = 0.5
# Tables are asked in groups of this many, so that a move never queues behind all the answers.
TABLES_ASKED_AT_ONCE = 75
TABLES_A_QUERY = 500
# A change is in the database a moment before its message is here.
UNDER_WAY = 0.25
# With no word from the database for this long, the site is taken to be down.
DOWN_AFTER = 5.0


class Standing(NamedTuple):
    table_id: str
    seq: int
    rev: int
    clock_runs: bool


class Heartbeat:
    """Two loops, so that sockets are still asked while the database hangs."""

    def __init__(self) -> None:
        self.with_clock: list[str] = []  # the tables here at which a clock runs
        self._outages_known_until = clock.seconds()
        self._up_until = time.monotonic() + DOWN_AFTER

    @property
    def site_is_down(self) -> bool:
        return time.monotonic() > self._up_until

    async def run(self) -> None:
        await asyncio.gather(self._keep_looking(), self._keep_alive())

    async def look(self) -> None:
        """Compares each table that has a socket here with the database."""
        if relay := publish.relay():
            await relay.catch_up()
        watched = list(hub.open_rooms())
        standings = []
        for first in range(0, len(watched), TABLES_A_QUERY):
            standings += await on_a_thread(_standings, watched[first : first + TABLES_A_QUERY])
        self.with_clock = [each.table_id for each in standings if each.clock_runs]
        await self._look_for_outages()
        await asyncio.sleep(UNDER_WAY)
        for table_id, seq, rev, _ in standings:
            if room := hub.open_rooms().get(table_id):
                missed = rev > room.rev
                room.rev = max(room.rev, rev)
                for socket in list(room.sockets):
                    await hub.alone(socket.beat(seq, rev, missed=missed))

    async def _look_for_outages(self) -> None:
        """Pages keep their clocks still until each table has been given an outage back."""
        now = clock.seconds()
        if self.with_clock:
            outages = await on_a_thread(uptime.outages, min(self._outages_known_until, now), now)
            if outages and outages[-1][1] >= now:
                self._up_until = 0
                return
            for table_id in self.with_clock if outages else ():
                await on_a_thread(presence.give_back_downtime, table_id)
        self._outages_known_until, self._up_until = now, time.monotonic() + DOWN_AFTER

    async def _keep_looking(self) -> None:
        while True:
            try:
                await self.look()
            except DatabaseDown:
                self._up_until = 0  # The sweep warns of it.
            except Exception:
                logger.exception("The heartbeat failed")
            await asyncio.sleep(KEEPALIVE_EVERY if self.site_is_down else EVERY - UNDER_WAY)

    async def _keep_alive(self) -> None:
        while True:
            tables = self.with_clock
            groups = 1 + len(tables) // TABLES_ASKED_AT_ONCE
            for first in range(groups):
                await self._sleep(KEEPALIVE_EVERY / groups)
                now, is_down = time.monotonic(), self.site_is_down
                for socket in _sockets_at(tables[first::groups]):
                    if socket.needs_keeping_alive(now, is_down):
                        await hub.alone(socket.keep_alive(now, is_down))

    async def _sleep(self, seconds: float) -> None:
        """If this process stands still meanwhile, that is no client's silence."""
        due = time.monotonic() + seconds
        await asyncio.sleep(seconds)
        if (late := time.monotonic() - due) > KEEPALIVE_EVERY:
            for socket in _sockets_at(self.with_clock):
                socket.keepalive.excuse(late)


def _sockets_at(table_ids: list[str]) -> Iterator[TableSocket]:
    rooms = hub.open_rooms()
    for table_id in table_ids:
        if room := rooms.get(table_id):
            yield from [each for each in room.sockets if isinstance(each, TableSocket)]


async def forever() -> None:
    await Heartbeat().run()


async def look() -> None:
    await Heartbeat().look()


def _standings(table_ids: list[str]) -> list[Standing]:
    # A quick game starts its clock as soon as a second person comes, so its search counts too.
    searching = Q(status=Status.WAITING) & of_kind(lambda kind: kind.is_search)
    clock_runs = ExpressionWrapper(time_controls.LIVE_CLOCK_RUNS | searching, BooleanField())
    found = Table.objects.filter(id__in=table_ids).values_list("id", "seq", "rev", clock_runs)
    return [Standing(*row) for row in found]
