"""Database work on threads that live long and keep their connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connection, connections
from django.db.backends.utils import CursorWrapper

DatabaseDown = (InterfaceError, OperationalError)

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


def reconnecting(
    work: Callable[Arguments, Outcome], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Outcome:
    """Tries once more on a new connection, since a kept one may have outlived its server."""
    try:
        return work(*args, **kwargs)
    except DatabaseDown:
        connection.close()
    try:
        return work(*args, **kwargs)
    except DatabaseDown:
        connection.close()
        raise


def release_connection() -> None:
    """Returns this thread's connection to PostgreSQL's pool, before it waits for long."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


def preparing_cursor() -> CursorWrapper:
    """For statements that run all the time: PostgreSQL parses and plans each once a connection.

    Django's own cursor sends the values inside the SQL, so no two statements would be alike.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "postgresql":
        return database.cursor()
    database.ensure_connection()
    with database.wrap_database_errors:
        return database.make_cursor(database.Database.Cursor(database.connection))  # type: ignore[attr-defined]


async def on_a_thread(
    work: Callable[Arguments, Outcome], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Outcome:
    """For the event loop. Channels' own helper has one thread, which one slow call blocks."""
    call = partial(reconnecting, work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_threads(), call)


@cache
def _threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")
