"""Keeps the database's idea of who is connected true, even when a process or the database dies."""

import secrets
import threading
import time
from collections import Counter
from typing import TypeAlias

from lobby.jobs.models import Mark
from lobby.tables.actions import presence
from lobby.tables.models import Presence

PROCESS = f"web {secrets.token_hex(8)}"
# A process that has shown no life for this long is taken for dead.
DEAD_AFTER = 5.0
# After an outage, every living process gets this long to show life again.
SETTLING = 2.0

Key: TypeAlias = tuple[str, int]  # a table and a person

_sockets: Counter[Key] = Counter()
_unwritten: set[Key] = set()
_writing = [threading.Lock() for _ in range(64)]
_last_life = 0.0
_alive_since = 0.0


def count(key: Key, change: int) -> None:
    """A socket opens (+1) or closes (-1). Call it on the event loop, and `write` after it."""
    _sockets[key] += change
    if not _sockets[key]:
        del _sockets[key]
    _unwritten.add(key)


def write(key: Key) -> None:
    with _writing[hash(key) % len(_writing)]:
        if key not in _unwritten:
            return
        _unwritten.discard(key)
        try:
            presence.set_socket(*key, PROCESS, connected=key in _sockets)
        except BaseException:
            _unwritten.add(key)
            raise


def show_life() -> None:
    global _last_life, _alive_since
    if not Mark.objects.filter(name=PROCESS).update(at=time.time()):
        Mark.objects.create(name=PROCESS, at=time.time())
    if time.time() - _last_life > DEAD_AFTER - 1:
        # Another process may have signed this one's sockets off meanwhile.
        _unwritten.update(list(_sockets))
        _alive_since = time.time()
    _last_life = time.time()


def has_settled() -> bool:
    return _alive_since + SETTLING <= _last_life and time.time() - _last_life < SETTLING


def keep_current() -> None:
    for key in list(_unwritten):
        write(key)
    if not has_settled():
        return
    dead = Mark.objects.filter(name__startswith="web ", at__lt=time.time() - DEAD_AFTER)
    for mark in dead.exclude(name=PROCESS):
        for left in Presence.objects.filter(process=mark.name):
            if dead.filter(name=mark.name).exists():
                presence.set_socket(left.table_id, left.user_id, mark.name, connected=False)
        dead.filter(name=mark.name).delete()
