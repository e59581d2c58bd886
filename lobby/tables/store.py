"""Reading, locking and writing tables.

The three statements of a move are written by hand, since building them cost the ORM more than
running them cost the database.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import NotFound
from lobby.tables.models import Player, Row, Table

ID_PATTERN = re.compile(r"[A-Za-z0-9]{1,12}")
# All that a move changes, unless it ends the game.
MOVE_COLUMNS = (
    *("seats", "seq", "rev", "state", "state_format", "drawn", "moves", "to_move", "awaits_id"),
    *("clock_name", "moved_at", "shown_until", "stopped_at", "credited_at", "due_at"),
    *("leased_until", "failures"),
)
ROW_COLUMNS = ("table_id", "seq", "seat", "cause", "move", "draws", "events", "rules_version", "at")


def fetch(table_id: str, *, lock: bool = False) -> Table:
    """Raises `NotFound`. On SQLite the transaction itself is the lock."""
    sql = f"SELECT * FROM {Table._meta.db_table} WHERE id = %s"
    if lock and connections[DEFAULT_DB_ALIAS].features.has_select_for_update:
        sql += " FOR NO KEY UPDATE"
    if ID_PATTERN.fullmatch(table_id):
        for table in Table.objects.raw(sql, [table_id]):
            return table
    raise NotFound("no_such_table", _("There is no such table."))


def lock_people(user_ids: Iterable[int | None]) -> dict[int, User]:
    """Call this after the table's lock and before any other, so that no two wait in a circle."""
    people = User.objects.filter(pk__in=[pk for pk in user_ids if pk is not None])
    return {user.pk: user for user in people.select_for_update(no_key=True).order_by("pk")}


def save_move(table: Table, rows: Sequence[Row]) -> None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_update_sql(), [*_values(table, MOVE_COLUMNS), table.id])
        for row in rows:
            cursor.execute(_insert_sql(), _values(row, ROW_COLUMNS))


def save_all(table: Table, rows: Sequence[Row]) -> None:
    table.save(force_update=True)
    if rows:
        Row.objects.bulk_create(rows)
        _index_players(table)


def _index_players(table: Table) -> None:
    seats = {seat.user: seat for seat in table.seats if seat.user is not None}
    table.players.exclude(user__in=seats).delete()
    Player.objects.bulk_create(
        [
            Player(
                table=table, user_id=pk, playing=seats[pk].is_staying_person and not table.is_over
            )
            # A guest who has been cleaned up still has a seat, but no account.
            for pk in User.objects.filter(pk__in=seats).values_list("pk", flat=True)
        ],
        update_conflicts=True,
        unique_fields=["table", "user"],
        update_fields=["playing"],
    )


def _values(instance: models.Model, columns: tuple[str, ...]) -> list[Any]:
    fields = _fields(type(instance), columns)
    return [field.get_prep_value(getattr(instance, field.attname)) for field in fields]


@cache
def _fields(model: type[models.Model], columns: tuple[str, ...]) -> list["models.Field[Any, Any]"]:
    by_column = {field.column: field for field in model._meta.fields}
    return [by_column[column] for column in columns]


@cache
def _update_sql() -> str:
    assignments = ", ".join(f'"{column}" = %s' for column in MOVE_COLUMNS)
    return f"UPDATE {Table._meta.db_table} SET {assignments} WHERE id = %s"


@cache
def _insert_sql() -> str:
    names = ", ".join(f'"{column}"' for column in ROW_COLUMNS)
    places = ", ".join(["%s"] * len(ROW_COLUMNS))
    return f"INSERT INTO {Row._meta.db_table} ({names}) VALUES ({places})"
