"""Sends PostgreSQL several prepared statements in one round trip, by libpq's pipeline mode.

psycopg's cursors and its own pipeline do the same, but spend more time in Python than the
database does on a move.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from psycopg import Connection, adapt, capabilities, errors, generators
from psycopg.abc import Buffer, PQGen, Transformer
from psycopg.pq import ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

# A system's own libpq may be older than version 14. Statements then go one by one.
IS_SUPPORTED = capabilities.has_pipeline()
# Each set of changed columns makes a statement. A connection that has more than this starts afresh.
MOST_PREPARED = 400
# The attribute in which a connection keeps its pipeline.
KEPT = "_speedtisch_pipeline"

Statement: TypeAlias = tuple[str, Sequence[Any]]
# SQL and its parameters' types, which for a whole number depend on its size.
Signature: TypeAlias = tuple[str, tuple[int, ...] | None]
Names: TypeAlias = dict[Signature, bytes]


class _Call(NamedTuple):
    signature: Signature
    values: Sequence[Buffer | None]
    formats: Sequence[int] | None


class _MomentLoader(adapt.Loader):
    """Django's connections speak ISO and UTC. Its own loader parses in Python."""

    def load(self, data: Buffer) -> datetime:
        return datetime.fromisoformat(str(data, "ascii"))


class Pipeline:
    def __init__(self, connection: Connection[Any]) -> None:
        # If psycopg had prepared statements too, it would drop all of them at every rollback.
        connection.prepare_threshold = None
        self._connection = connection
        self._context = connection.cursor()  # for adapters of its own
        self._context.adapters.register_loader("timestamptz", _MomentLoader)
        self._dumping = adapt.Transformer(self._context)
        self._loading: dict[Signature, Transformer] = {}
        self._names: Names = {}
        self._numbers = count()

    def send(self, statements: Sequence[Statement]) -> Sequence[Any]:
        """Returns the rows of the last. The first that fails raises, and no later one runs."""
        connection = self._connection
        if not IS_SUPPORTED:
            *_, last = [connection.execute(sql, parameters) for sql, parameters in statements]
            return last.fetchall() if last.description else ()
        if len(self._names) > MOST_PREPARED:
            self._names.clear()
            self._loading.clear()
            connection.execute("DEALLOCATE ALL")
        is_idle = connection.pgconn.transaction_status == TransactionStatus.IDLE
        if is_idle and not connection.autocommit:
            statements = [("BEGIN", ()), *statements]
        calls = [self._call(sql, parameters) for sql, parameters in statements]
        try:
            result = connection.wait(self._exchange(calls))
        except BaseException:
            if connection.closed or connection.pgconn.pipeline_status:
                connection.pgconn.finish()  # Answers are still due, and would go to the next.
            raise
        return self._rows(calls[-1].signature, result) if result.ntuples else ()

    def _call(self, sql: str, parameters: Sequence[Any]) -> _Call:
        if not parameters:
            return _Call((sql, None), (), None)
        dumping = self._dumping
        values = dumping.dump_sequence(parameters, _as_they_like(len(parameters)))
        return _Call((sql, dumping.types), values, dumping.formats)

    def _exchange(self, calls: list[_Call]) -> PQGen[PGresult]:
        pgconn = self._connection.pgconn
        pgconn.enter_pipeline_mode()
        due = iter(self._queue(calls))
        pgconn.pipeline_sync()
        yield from generators.send(pgconn)

        failure = None
        # Outside a transaction the commit comes with the sync, and may add one more error.
        while answers := (yield from generators.fetch_many(pgconn)):
            status = answers[0].status
            if status == ExecStatus.PIPELINE_SYNC:
                pgconn.exit_pipeline_mode()
                break
            if status == ExecStatus.FATAL_ERROR:
                failure = failure or errors.error_from_result(answers[0])
            elif not failure:
                last: PGresult = answers[0]
                self._names.update(next(due))
        else:
            raise errors.OperationalError("PostgreSQL has closed the connection") from failure
        if failure:
            raise failure
        return last

    def _queue(self, calls: list[_Call]) -> list[Names]:
        """For each answer that will come, the statement that is then prepared, if any."""
        pgconn = self._connection.pgconn
        new: Names = {}
        due: list[Names] = []
        for signature, values, formats in calls:
            name = self._names.get(signature) or new.get(signature)
            if name is None:
                name = new[signature] = b"speedtisch_%d" % next(self._numbers)
                sql, types = signature
                numbered = sql % tuple(f"${n + 1}" for n in range(len(values)))
                pgconn.send_prepare(name, numbered.encode(), types)
                due.append({signature: name})
            pgconn.send_query_prepared(name, values, formats)
            due.append({})
        return due

    def _rows(self, signature: Signature, result: PGresult) -> Sequence[Any]:
        """Each statement keeps its columns' loaders."""
        loading = self._loading.get(signature)
        is_new = loading is None
        if loading is None:
            loading = self._loading[signature] = adapt.Transformer(self._context)
        loading.set_pgresult(result, set_loaders=is_new)
        return loading.load_rows(0, result.ntuples, tuple)


def of(connection: Connection[Any]) -> Pipeline:
    kept: dict[str, Pipeline] = vars(connection)
    return kept.get(KEPT) or kept.setdefault(KEPT, Pipeline(connection))


@cache
def _as_they_like(parameters: int) -> list[adapt.PyFormat]:
    return [adapt.PyFormat.AUTO] * parameters
