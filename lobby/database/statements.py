"""For SQL that runs all the time: Django's cursor around it cost more than SQLite did."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

# The attribute in which a PostgreSQL connection keeps its cursors, by statement.
CURSORS = "_speedtisch_cursors"


class Statements:
    """On this thread's connection. SQL and errors are as for Django's cursor."""

    def __init__(self) -> None:
        self.database: Any = connections[DEFAULT_DB_ALIAS]

    def run(self, sql: str, parameters: Sequence[Any]) -> None:
        self._execute(sql, parameters, fetch=False)

    def rows(self, sql: str, parameters: Sequence[Any]) -> Sequence[Sequence[Any]]:
        return self._execute(sql, parameters, fetch=True)

    def _execute(self, sql: str, parameters: Sequence[Any], *, fetch: bool) -> Sequence[Any]:
        database = self.database
        # Django opens connections, logs queries, and says what is wrong with a broken transaction.
        if database.connection is None or database.queries_logged or database.needs_rollback:
            with database.cursor() as cursor:
                cursor.execute(sql, parameters)
                return cursor.fetchall() if fetch else ()
        with database.wrap_database_errors:
            if database.vendor == "postgresql":
                cursor = self._cursor_for(sql).execute(sql, parameters)
            else:
                cursor = database.connection.execute(_with_question_marks(sql), parameters)
            return cursor.fetchall() if fetch else ()

    def _cursor_for(self, sql: str) -> Any:
        """It is prepared on the server, and keeps its converters while it runs the same SQL."""
        connection = self.database.connection
        cursors = vars(connection).setdefault(CURSORS, {})
        if sql not in cursors:
            cursors[sql] = self.database.Database.Cursor(connection)
        return cursors[sql]


@cache
def _with_question_marks(sql: str) -> str:
    return sql.replace("%s", "?")
