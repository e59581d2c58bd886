"""For SQL that runs all the time: Django's cursor around it cost more than SQLite did."""

from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

# The attribute in which Django's connection holds statements back, during a `Transaction`.
HELD = "_speedtisch_held"


class Statements:
    """On this thread's connection. SQL and errors are as for Django's cursor."""

    def __init__(self) -> None:
        self.database: Any = connections[DEFAULT_DB_ALIAS]

    def run(self, sql: str, parameters: Sequence[Any]) -> None:
        self._execute(sql, parameters, fetch=False)

    def rows(self, sql: str, parameters: Sequence[Any]) -> Sequence[Sequence[Any]]:
        return self._execute(sql, parameters, fetch=True)

    def run_soon(self, sql: str, parameters: Sequence[Any]) -> None:
        """In a `Transaction` on PostgreSQL it travels with the next statement, or the commit.

        So its error may be raised there, and always ends the whole transaction.
        """
        held = getattr(self.database, HELD, None)
        if held is None or self.database.savepoint_ids:
            self._execute(sql, parameters, fetch=False)
        else:
            held.append((sql, parameters))

    def send_held(self) -> None:
        if getattr(self.database, HELD, None):
            with self.database.wrap_database_errors:
                self._send()

    def _execute(self, sql: str, parameters: Sequence[Any], *, fetch: bool) -> Sequence[Any]:
        database = self.database
        # Django opens connections, logs queries, and says what is wrong with a broken transaction.
        if database.connection is None or database.queries_logged or database.needs_rollback:
            with database.cursor() as cursor:
                cursor.execute(sql, parameters)
                return cursor.fetchall() if fetch else ()
        with database.wrap_database_errors:
            if database.vendor == "postgresql":
                return self._send((sql, parameters))
            cursor = database.connection.execute(_with_question_marks(sql), parameters)
            return cursor.fetchall() if fetch else ()

    def _send(self, *more: tuple[str, Sequence[Any]]) -> Sequence[Any]:
        """What fails stays held. So even if its error is caught, the commit cannot succeed."""
        held = getattr(self.database, HELD, None) or []
        rows: Sequence[Any] = _pipeline().of(self.database.connection).send([*held, *more])
        held.clear()
        return rows


@cache
def _pipeline() -> ModuleType:
    from lobby.database import pipeline  # The embedded set-up needs no psycopg.

    return pipeline


@cache
def _with_question_marks(sql: str) -> str:
    return sql.replace("%s", "?")
