"""`atomic` for the path of a move, which begins and commits in fewer steps than Django's.

On PostgreSQL, BEGIN travels with the first statement and COMMIT with those of `run_soon`. So a
move makes two round trips, and holds its lock for one.
"""

from collections.abc import Callable
from types import TracebackType
from typing import Any

from django.db import transaction

from lobby.database.statements import HELD, Statements


class Transaction:
    """For one `with` block. It leaves Django's connection as `atomic` would, and so can hand over
    whatever is unusual: a savepoint, a log of queries, a rollback or a lost connection."""

    def __init__(self) -> None:
        self._statements = Statements()
        self._atomic = transaction.atomic()
        database = self._statements.database
        self._is_usual = (
            database.connection is not None and database.autocommit and not database.queries_logged
        )

    def __enter__(self) -> None:
        if not self._is_usual:
            self._atomic.__enter__()
            return
        database = self._statements.database
        database.needs_rollback = False
        if database.vendor == "postgresql":
            setattr(database, HELD, [("BEGIN", ())])
            database.execute_wrappers.append(_after_the_held)
        else:
            self._statements.run(f"BEGIN {database.transaction_mode or ''}", ())
        database.autocommit, database.in_atomic_block, database.commit_on_exit = False, True, True
        database.atomic_blocks.append(self._atomic)

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        database = self._statements.database
        if kind or database.needs_rollback or not self._is_usual:
            self._hand_over(kind, error, traceback)
            return
        try:
            self._statements.run("COMMIT", ())
        except BaseException as failure:
            self._hand_over(type(failure), failure, failure.__traceback__)
            raise
        self._stop_holding()
        database.atomic_blocks.pop()
        database.autocommit, database.in_atomic_block, database.errors_occurred = True, False, False
        database.run_and_clear_commit_hooks()

    def _hand_over(self, *outcome: Any) -> None:
        self._stop_holding()
        self._atomic.__exit__(*outcome)

    def _stop_holding(self) -> None:
        database = self._statements.database
        if self._is_usual and database.vendor == "postgresql":
            setattr(database, HELD, None)
            database.execute_wrappers.remove(_after_the_held)


def _after_the_held(execute: Callable[..., Any], *query: Any) -> Any:
    """The ORM's queries see all that was written before them."""
    Statements().send_held()
    return execute(*query)
