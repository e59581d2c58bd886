"""Reading, locking and writing tables.

The three statements of a move are written by hand, since building them cost the ORM more than
running them cost the database.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, models
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.database import preparing_cursor
from lobby.errors import NotFound
from lobby.tables.models import Player, Row, Table

ID_PATTERN = re.compile(r"[A-Za-z0-9]{1,12}")
TABLE_COLUMNS = tuple(field.attname for field in Table._meta.fields)
# All that a move changes, unless it ends the game.
MOVE_COLUMNS = (
    *("seats", "seq", "rev", "state", "state_format", "drawn", "moves", "to_move", "awaits_id"),
    *("clock_name", "moved_at", "shown_until", "stopped_at", "credited_at", "due_at"),
    *("leased_until", "failures"),
)
ROW_COLUMNS = ("table_id", "seq", "seat", "cause", "move", "draws", "events", "rules_version", "at")


def fetch(table_id: str, *, lock: bool = False) -> Table:
    """Raises `NotFound`. On SQLite the transaction itself is the lock."""
    if ID_PATTERN.fullmatch(table_id):
        with preparing_cursor() as cursor:
            cursor.execute(_select_sql(lock), [table_id])
            if found := cursor.fetchone():
                values = list(found)
                for index, convert, column in _converters():
                    values[index] = convert(values[index], column, cursor.db)
                return Table.from_db(DEFAULT_DB_ALIAS, TABLE_COLUMNS, values)
    raise NotFound("no_such_table", _("There is no such table."))


def lock_people(user_ids: Iterable[int | None]) -> dict[int, User]:
    """Call this after the table's lock and before any other, so that no two wait in a circle."""
    people = User.objects.filter(pk__in=[pk for pk in user_ids if pk is not None])
    return {user.pk: user for user in people.select_for_update(no_key=True).order_by("pk")}


def save_move(table: Table, rows: Sequence[Row]) -> None:
    with preparing_cursor() as cursor:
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
def _converters() -> list[tuple[int, Callable[..., Any], object]]:
    """What the ORM would do to the values of a table's row."""
    columns = [field.get_col(Table._meta.db_table) for field in Table._meta.fields]
    return [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]


@cache
def _select_sql(lock: bool) -> str:
    names = ", ".join(f'"{column}"' for column in TABLE_COLUMNS)
    locking = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    return f"SELECT {names} FROM {Table._meta.db_table} WHERE id = %s{locking}"


@cache
def _update_sql() -> str:
    assignments = ", ".join(f'"{column}" = %s' for column in MOVE_COLUMNS)
    return f"UPDATE {Table._meta.db_table} SET {assignments} WHERE id = %s"


@cache
def _insert_sql() -> str:
    names = ", ".join(f'"{column}"' for column in ROW_COLUMNS)
    places = ", ".join(["%s"] * len(ROW_COLUMNS))
    return f"INSERT INTO {Row._meta.db_table} ({names}) VALUES ({places})"
