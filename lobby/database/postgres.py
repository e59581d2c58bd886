"""Deadlines on the PostgreSQL connections of a web process or a worker.

Commands such as `migrate` and `audit` have none, since they may rightly take long.
"""

import time
from contextlib import closing, suppress
from typing import Any, ClassVar, Self

import psycopg
from django.db import connection
from django.db.backends.signals import connection_created
from psycopg import errors

# In seconds. A process that hangs inside a transaction loses its locks after the first.
IDLE_IN_TRANSACTION = 3
STATEMENT_TIMEOUT = 60
LOCK_TIMEOUT = IDLE_IN_TRANSACTION + 0.5
BRIEF_LOCK_TIMEOUT = 0.25
# How long an answer may take before the server is asked whether it is still working on it.
SILENCE = 1.5
BRIEF_SILENCE = 0.25

# By its keepalives, the server frees the places of connections that were lost on the way.
_SET_DEADLINES = f"""
    SELECT pg_backend_pid(),
        set_config('idle_in_transaction_session_timeout', '{IDLE_IN_TRANSACTION}s', false),
        set_config('tcp_keepalives_idle', '10', false),
        set_config('tcp_keepalives_interval', '2', false),
        set_config('statement_timeout', '{STATEMENT_TIMEOUT}s', false),
        set_config('lock_timeout', '{LOCK_TIMEOUT}s', false)
"""
_IS_WORKING = """
    SELECT 1 FROM pg_stat_activity
    WHERE pid = %s AND state <> 'idle' AND wait_event IS DISTINCT FROM 'ClientRead'
"""


class WatchedConnection(psycopg.Connection[Any]):
    """Gives up when its answers get lost, as after a failover.

    TCP's keepalives do not notice that behind a proxy, and a plain timeout would cut off slow
    queries too. So a second connection asks the server what this one is doing.
    """

    losses: ClassVar[int] = 0
    _losses_seen = 0
    _backend_pid = 0
    _login: dict[str, Any]
    lock_timeout = LOCK_TIMEOUT

    @classmethod
    def connect(cls, conninfo: str = "", **options: Any) -> Self:
        self = super().connect(conninfo, **options)
        self._login = {**options, "conninfo": conninfo, "connect_timeout": 2}
        self._losses_seen = cls.losses
        [(self._backend_pid, *_)] = self.execute(_SET_DEADLINES, prepare=False)
        return self

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """psycopg waits here for every answer."""
        # When one connection is lost, the others usually are too.
        patience = SILENCE if self._losses_seen == self.losses else BRIEF_SILENCE
        try:
            try:
                answer = super().wait(gen, interval, timeout or patience)
            except errors._WaitTimeout:
                if timeout:
                    raise
                answer = self._wait_while_it_works(gen, interval)
        except (errors.IdleInTransactionSessionTimeout, errors.ReadOnlySqlTransaction) as error:
            # Django would take these for bugs. A new connection is what mends them.
            self.pgconn.finish()
            raise psycopg.OperationalError(str(error)) from error
        self._losses_seen = self.losses
        return answer

    def _wait_while_it_works(self, gen: Any, interval: float) -> Any:
        give_up_at, patience = time.monotonic() + STATEMENT_TIMEOUT + SILENCE, SILENCE
        is_working = True
        while is_working:
            is_working = time.monotonic() < give_up_at and self._is_working()
            # If it is not, its answer may still be on the way.
            with suppress(errors._WaitTimeout):
                return super().wait(gen, interval, patience if is_working else BRIEF_SILENCE)
        WatchedConnection.losses += 1
        self.pgconn.finish()
        if pool := getattr(connection, "pool", None):
            pool.drain()
        raise psycopg.OperationalError("PostgreSQL did not answer")

    def _is_working(self) -> bool:
        if not self._backend_pid:
            return False
        try:
            with closing(_Inquiry.connect(**self._login)) as second:
                return bool(second.execute(_IS_WORKING, [self._backend_pid]).fetchone())
        except (psycopg.Error, errors._WaitTimeout):
            return False


class _Inquiry(psycopg.Connection[Any]):
    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        return super().wait(gen, interval, SILENCE)


def enforce_deadlines() -> None:
    database: Any = connection
    database.close_pool()
    database.settings_dict["OPTIONS"]["pool"]["connection_class"] = WatchedConnection
    connection_created.connect(_set_lock_timeout)


def _set_lock_timeout(connection: Any, **_: Any) -> None:
    """Runs whenever a thread has taken a connection from the pool."""
    is_brief = getattr(connection, "waits_briefly_for_locks", False)
    wanted, taken = BRIEF_LOCK_TIMEOUT if is_brief else LOCK_TIMEOUT, connection.connection
    if isinstance(taken, WatchedConnection) and taken.lock_timeout != wanted:
        with connection.wrap_database_errors:
            taken.execute(f"SET lock_timeout = '{wanted}s'", prepare=False)
        taken.lock_timeout = wanted
