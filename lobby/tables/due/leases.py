"""A lease keeps the sweep from queueing a table's job again, while that waits or thinks."""

from contextlib import suppress

from django.db import connection
from django.db.models import QuerySet

from lobby import clock
from lobby.database import DatabaseDown, reconnecting, release_connection
from lobby.tables.core.change import LEASE_SECONDS
from lobby.tables.models import Table

# It reaches further ahead than a queued job's lease, which is how a second job recognises it.
RUNNING_LEASE_SECONDS = LEASE_SECONDS + 2


class NotNeeded(Exception):
    """The table has moved on, or another job is thinking about it."""


def claim(table_id: str, seq: int, now: float, *, until: float) -> bool:
    """For the sweep. It passes over a locked table, whose holder may hang."""
    name, can_skip = Table._meta.db_table, connection.features.has_select_for_update_skip_locked
    overdue = f"SELECT id FROM {name} WHERE id = %s AND seq = %s AND due_at <= %s"
    free = f"{overdue} AND leased_until <= %s {'FOR NO KEY UPDATE SKIP LOCKED' * can_skip}"
    # One statement, so that a sweep that is stopped holds no lock itself.
    with connection.cursor() as cursor:
        sql = f"UPDATE {name} SET leased_until = %s WHERE id = ({free})"
        cursor.execute(sql, [until, table_id, seq, now, now])
        return bool(cursor.rowcount)


class Lease:
    """That of a job that thinks for long."""

    def __init__(self, table: Table) -> None:
        self._table_id, self._seq = table.id, table.seq
        self._is_held = False

    def renew(self) -> None:
        """Takes it, the first time. Raises `NotNeeded`."""
        # A thought can go on without the database, and the sweep cannot.
        with suppress(*DatabaseDown):
            reconnecting(self._renew)
        release_connection()

    def release(self) -> None:
        """Back to the lease of a queued job."""
        if self._is_held:
            self._unchanged().update(leased_until=clock.seconds() + LEASE_SECONDS)
            self._is_held = False

    def _renew(self) -> None:
        now, table = clock.seconds(), self._unchanged()
        if not self._is_held:
            # The margin is for machines whose clocks differ a little.
            table = table.filter(leased_until__lte=now + LEASE_SECONDS + 0.5)
        if not table.update(leased_until=now + RUNNING_LEASE_SECONDS):
            raise NotNeeded
        self._is_held = True

    def _unchanged(self) -> QuerySet[Table]:
        return Table.objects.filter(id=self._table_id, seq=self._seq)
