"""Keeps the database's idea of who is connected true, even when a process or the database dies."""

import secrets
import threading
import time
from collections import Counter
from typing import TypeAlias

from django.db.models import QuerySet

from lobby import process
from lobby.database.prepared import prepared
from lobby.jobs import uptime
from lobby.jobs.models import Mark
from lobby.tables.actions import presence
from lobby.tables.core.connections import WEB_PROCESS
from lobby.tables.models import Presence

# A process that has shown no life for this long is taken for dead.
DEAD_AFTER = 5.0
# After an outage, every living process gets this long to show life again.
SETTLING = 2.0

Key: TypeAlias = tuple[str, int]  # a table and a person


class Attendance:
    """The sockets of one web process. A silent one does not count."""

    def __init__(self) -> None:
        self.name = f"{WEB_PROCESS}{secrets.token_hex(8)}"
        self._sockets: Counter[Key] = Counter()
        self._last_heard: dict[Key, float] = {}  # of sockets that have gone, by `time.monotonic`
        self._unwritten: set[Key] = set()
        self._writing = [threading.Lock() for _ in range(64)]
        self._last_life = self._alive_since = 0.0

    def count(self, key: Key, change: int, heard_at: float | None = None) -> None:
        """A socket comes (+1) or goes (-1). Call it on the event loop, and `write` after it."""
        if change < 0:
            self._last_heard[key] = max(self._last_heard.get(key, 0), heard_at or time.monotonic())
        self._sockets[key] += change
        if not self._sockets[key]:
            del self._sockets[key]
        self._unwritten.add(key)

    def write(self, key: Key) -> None:
        with self._writing[hash(key) % len(self._writing)]:
            if key not in self._unwritten:
                return
            self._unwritten.discard(key)
            connected, now = key in self._sockets, time.monotonic()
            silent_for = now - self._last_heard.get(key, now)
            try:
                presence.set_socket(*key, self.name, connected, silent_for=silent_for)
            except BaseException:
                self._unwritten.add(key)
                raise
            if not connected and key not in self._unwritten:
                self._last_heard.pop(key, None)

    def show_life(self) -> None:
        if not Mark.objects.filter(name=self.name).update(at=time.time()):
            Mark.objects.create(name=self.name, at=time.time())
        if not 0 <= time.time() - self._last_life <= DEAD_AFTER - 1:
            # Another process may have signed this one's sockets off meanwhile.
            self._unwritten.update(list(self._sockets))
            # A new site has no sockets to wait for, and without a pulse it would see no outage.
            self._alive_since = time.time() if uptime.has_pulsed() else 0
        self._last_life = time.time()

    def has_settled(self) -> bool:
        is_fresh = time.time() - self._last_life < SETTLING
        return is_fresh and self._alive_since + SETTLING <= self._last_life

    def keep_current(self) -> None:
        for key in list(self._unwritten):
            self.write(key)
        if self.has_settled():
            self._sign_off_the_dead()

    def _sign_off_the_dead(self) -> None:
        since = time.time() - DEAD_AFTER
        for mark in _silent(since, self.name):
            still_dead = Mark.objects.filter(name=mark.name, at__lt=since)
            for left in Presence.objects.filter(process=mark.name):
                if still_dead.exists():
                    key, silent_for = (left.table_id, left.user_id), time.time() - mark.at
                    presence.set_socket(*key, mark.name, connected=False, silent_for=silent_for)
            still_dead.delete()


@prepared
def _silent(since: float, besides: str) -> QuerySet[Mark]:
    return Mark.objects.filter(name__startswith=WEB_PROCESS, at__lt=since).exclude(name=besides)


def of_this_process() -> Attendance:
    return process.current.part(Attendance)


def count(key: Key, change: int, heard_at: float | None = None) -> None:
    of_this_process().count(key, change, heard_at)


def write(key: Key) -> None:
    of_this_process().write(key)


def show_life() -> None:
    of_this_process().show_life()


def has_settled() -> bool:
    return of_this_process().has_settled()


def keep_current() -> None:
    of_this_process().keep_current()
