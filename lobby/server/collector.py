"""Paces Python's garbage collector. It stops every socket, and a table's states form no cycles."""

import asyncio
import gc

from lobby.bus import hub

# Nearly all that a move allocates is freed before the next, and need never be walked.
RARELY = 7000, 10, 50
# With this many sockets, the states that are young at one time would take 100 ms to walk.
BUSY_FROM = 300
BUSY_EVERY = 0.25
QUIET_EVERY = 5.0
# While it is busy, old cycles, as of closed sockets, are collected after this many young rounds.
ROUNDS = 2400


def start(loop: asyncio.AbstractEventLoop) -> None:
    gc.collect()
    gc.freeze()  # The code stays for good, and need not be walked.
    _go_on(loop)


def _go_on(loop: asyncio.AbstractEventLoop) -> None:
    loop.call_later(collect(hub.socket_count()), _go_on, loop)


def collect(sockets: int) -> float:
    """Returns the seconds until the next call."""
    if sockets < BUSY_FROM:
        gc.set_threshold(*RARELY)
        return QUIET_EVERY
    gc.set_threshold(*RARELY[:2], ROUNDS)
    gc.collect(2 if gc.get_count()[2] >= ROUNDS else 1)
    return BUSY_EVERY
