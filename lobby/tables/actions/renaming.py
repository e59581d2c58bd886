"""A person's name on their seats: a new one, or none once their account goes."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from django.db import connection, transaction

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.jobs import batches
from lobby.tables.actions import leaving
from lobby.tables.core.change import changing
from lobby.tables.models import Table
from lobby.tables.seats import Seat

FORGOTTEN_NAME = "Anonym"
# People may still be at a table that has ended this recently, and are told at once.
RECENT = timedelta(minutes=30)
RENAMED_AT_ONCE = 100


def rename(user_id: int, name: str) -> None:
    """Puts a new name on all of a person's seats. Locks tables, so hold no lock when you call."""
    live: list[str] = []
    old: list[str] = []
    long_ago = clock.now() - RECENT
    theirs = Table.objects.filter(players__user=user_id).order_by("id")
    for table_id, ended_at in theirs.values_list("id", "ended_at"):
        (old if ended_at and ended_at < long_ago else live).append(table_id)
    for table_ids in batches.paced(live, 5):
        for table_id in table_ids:
            with changing(table_id) as change:
                _put_name(change.table.seats, user_id, name)
    for table_ids in batches.paced(old, RENAMED_AT_ONCE):
        _rename_at_old_tables(table_ids, user_id, name)


@transaction.atomic
def _rename_at_old_tables(table_ids: Sequence[str], user_id: int, name: str) -> None:
    """Past `Change`, since there may be thousands. An open page notices the new revision."""
    tables = Table.objects.filter(pk__in=table_ids).select_for_update(no_key=True).order_by("id")
    column, changed = Table._meta.get_field("seats"), []
    for table_id, seats in tables.values_list("id", "seats"):
        if _put_name(seats, user_id, name):
            changed.append((column.get_prep_value(seats), table_id))
    with connection.cursor() as cursor:
        sql = f"UPDATE {Table._meta.db_table} SET seats = %s, rev = rev + 1 WHERE id = %s"
        cursor.executemany(sql, changed)


def _put_name(seats: list[Seat], user_id: int, name: str) -> bool:
    """Whether that changed one. Names typed in at one device stay, until the account goes."""
    is_forgetting = name == FORGOTTEN_NAME
    theirs = [seat for seat in seats if seat.user == user_id and (is_forgetting or not seat.local)]
    stale = [seat for seat in theirs if seat.name != name]
    for seat in stale:
        seat.name = name
    return bool(stale)


def forget(user: User) -> None:
    """For an account that goes: leaves its tables, and takes its name off every seat."""
    unfinished = Table.objects.filter(players__user=user, ended_at=None)
    for table_id in unfinished.values_list("id", flat=True):
        with suppress(Refused):
            leaving.leave(table_id, user.pk)
    rename(user.pk, FORGOTTEN_NAME)
    if user.is_guest:
        # These would go with the guest's own row, but all in one transaction.
        batches.delete(user.seats.all())
