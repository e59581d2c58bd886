"""Database work on threads that live long and keep their connection."""

import asyncio
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connection, connections
from django.db.backends.utils import CursorWrapper

from lobby import process
from lobby.database.thread_pool import WarmThreadPool

DatabaseDown = (InterfaceError, OperationalError)

# A socket's request waits this many seconds for a lock, which outlasts a holder that hangs.
LONGEST_LOCK_WAIT = 5.0
LOCK_RETRY_PAUSE = 0.25

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


def reconnecting(
    work: Callable[Arguments, Outcome], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Outcome:
    """Tries once more on a new connection, since a kept one may have outlived its server."""
    try:
        return work(*args, **kwargs)
    except DatabaseDown as error:
        if is_lock_timeout(error):
            raise
        connection.close()
    try:
        return work(*args, **kwargs)
    except DatabaseDown:
        connection.close()
        raise


def is_lock_timeout(error: BaseException | None) -> bool:
    """Whether the database gave up waiting for a lock that another process holds."""
    cause = error and error.__cause__
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    return code in ("55P03", "SQLITE_BUSY")


def enforce_deadlines() -> None:
    """From now on, this process waits for no answer or lock for ever. SQLite has its timeout."""
    if connection.vendor == "postgresql":
        from lobby.database import postgres  # The embedded set-up needs no psycopg.

        postgres.enforce_deadlines()


def find_connections_by_thread() -> None:
    """Django would also tell an event loop's tasks apart, at a cost. None of ours queries."""
    connections.close_all()
    vars(connections)["_connections"] = threading.local()


def wait_briefly_for_locks() -> None:
    """For a thread that serves all tables: one that is locked must not hold up the others."""
    vars(connections[DEFAULT_DB_ALIAS])["waits_briefly_for_locks"] = True


def checkpoint() -> None:
    """Copies SQLite's log into its file, and keeps no writer waiting.

    SQLite would leave that to whichever commit fills the log, and so add 150 ms or more to a move.
    """
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")


def release_connection() -> None:
    """Returns this thread's connection to PostgreSQL's pool, before it waits for long."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


def preparing_cursor() -> CursorWrapper:
    """Django's cursor, under the name that 0.1.0 gave it. `Statements` is the one that prepares."""
    return connections[DEFAULT_DB_ALIAS].cursor()


async def on_a_thread(
    work: Callable[Arguments, Outcome], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Outcome:
    """For the event loop. Channels' own helper has one thread, which one slow call blocks."""
    call = partial(reconnecting, work, *args, **kwargs)
    give_up_at = time.monotonic() + LONGEST_LOCK_WAIT
    while True:
        try:
            return await threads().run(call)
        except OperationalError as error:
            if not is_lock_timeout(error) or time.monotonic() > give_up_at:
                raise
        await asyncio.sleep(LOCK_RETRY_PAUSE)  # Here, so that the thread serves other tables.


class SocketThreads(WarmThreadPool):
    """Those that store the moves of sockets."""

    def __init__(self) -> None:
        super().__init__(settings.DATABASE_THREADS, "database", wait_briefly_for_locks)


def threads() -> WarmThreadPool:
    return process.current.part(SocketThreads)
