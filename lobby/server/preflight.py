"""Checks the database before a process starts its work, so that a fault is told in one line."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.core.management.base import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

# A club's file is checked whole in this time. A larger one must not hold up a restart.
LONGEST_FILE_CHECK = 1.0


class Unreachable(CommandError):
    """The database may yet come back."""


def check_database() -> None:
    """Raises `CommandError` with the cause."""
    if connection.vendor == "sqlite":
        _check_file(str(connection.settings_dict["NAME"]))
    else:
        _check_login()
    with in_one_line():
        loader = MigrationLoader(connection)
    # Apps that are not installed here may have been removed on purpose.
    known = {app for app, _name in loader.disk_migrations}
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys()
    if later := sorted(f"{app}.{name}" for app, name in unknown if app in known):
        advice = "Install that version, or restore a backup from before the upgrade."
        raise CommandError(f"The database is from a newer version (it has {later[0]}). {advice}")


@contextmanager
def in_one_line() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise Unreachable(f"The database cannot be used: {_first_line(error)}") from None


def _check_file(path: str) -> None:
    deadline = time.monotonic() + LONGEST_FILE_CHECK
    try:
        with closing(sqlite3.connect(path, timeout=LONGEST_FILE_CHECK)) as file:
            file.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
            [verdict] = file.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_BUSY):
            return
        raise CommandError(f"The database file {path} cannot be opened: {error}.") from None
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        cause = " ".join(verdict.split())
        raise CommandError(f"The database file {path} is damaged ({cause}). Restore a backup.")


def _check_login() -> None:
    """Without the pool, which would log the cause many times and then only report a timeout."""
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        driver.connect(**connection.get_connection_params()).close()
    except driver.Error as error:
        cause = _first_line(error)
        if any(sign in cause for sign in ("authentication", "password", "does not exist")):
            raise CommandError(f"PostgreSQL refuses DATABASE_URL: {cause}") from None
        raise Unreachable(f"The database is out of reach: {cause}") from None


def _first_line(error: Exception) -> str:
    return " ".join(str(error).strip().partition("\n")[0].split())
