"""Reading, locking and writing tables.

The statements of a move are written by hand, since building them cost the ORM more than
running them cost the database.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, models
from django.db.models.base import ModelState
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.database.prepared import prepared
from lobby.database.statements import Statements
from lobby.errors import NotFound
from lobby.tables.fields import JsonText
from lobby.tables.models import Player, Row, Table

ID_PATTERN = re.compile(r"[A-Za-z0-9]{1,12}")
TABLE_COLUMNS = tuple(field.attname for field in Table._meta.fields)
JSON_FIELDS = {
    n: field for n, field in enumerate(Table._meta.fields) if isinstance(field, JsonText)
}
ROW_COLUMNS = ("table_id", "seq", "seat", "cause", "move", "draws", "events", "rules_version", "at")
# The attribute in which a locked table keeps what the database holds of it.
STORED = "_stored"
NOT_READ = object()
# From the accounts, since a guest who has been cleaned up still has a seat.
_INDEX_PLAYER = f"""
    INSERT INTO {Player._meta.db_table} (table_id, user_id, playing, invited)
    SELECT %s, id, %s, %s FROM {User._meta.db_table} WHERE id = %s
    ON CONFLICT (table_id, user_id)
    DO UPDATE SET playing = EXCLUDED.playing, invited = EXCLUDED.invited
"""

Model = TypeVar("Model", bound=models.Model)

_all_values = attrgetter(*TABLE_COLUMNS)


def fetch(table_id: str, *, lock: bool = False) -> Table:
    """Raises `NotFound`. On SQLite the transaction itself is the lock."""
    statements = Statements()
    rows = ID_PATTERN.fullmatch(table_id) and statements.rows(_select_sql(lock), [table_id])
    if not rows:
        raise NotFound("no_such_table", _("There is no such table."))
    [found] = rows
    values = list(found)
    for index, field in JSON_FIELDS.items():
        if values[index] is not None:
            values[index] = field.decoder.decode(values[index])
    for index, convert, column in _converters():
        if values[index] is not None:
            values[index] = convert(values[index], column, statements.database)
    table = _instance(Table, zip(TABLE_COLUMNS, values, strict=True), is_stored=True)
    if lock:
        for index in JSON_FIELDS:
            values[index] = found[index]
        _note_as_stored(table, values)
    return table


def new_row(**values: Any) -> Row:
    """As `Row(...)`, given every one of `ROW_COLUMNS`."""
    return _instance(Row, [("id", None), *values.items()], is_stored=False)


def lock_people(user_ids: Iterable[int | None]) -> dict[int, User]:
    """Call this after the table's lock and before any other, so that no two wait in a circle."""
    return {user.pk: user for user in _locked([pk for pk in user_ids if pk is not None])}


@prepared
def _locked(user_ids: list[int]) -> models.QuerySet[User]:
    return User.objects.filter(pk__in=user_ids).select_for_update(no_key=True).order_by("pk")


def insert(table: Table) -> None:
    table.save(force_insert=True)
    _note_as_stored(table, _comparable(table))


def save(table: Table, rows: Sequence[Row]) -> dict[str, Any]:
    """Writes the columns that differ from what was read. Returns what they were before."""
    values = _comparable(table)
    stored, playing = vars(table).get(STORED) or ([NOT_READ] * len(values), None)
    before = {
        column: old
        for column, old, new in zip(TABLE_COLUMNS, stored, values, strict=True)
        if old != new
    }
    _write(table, tuple(before), rows)
    now_playing = _who_plays(table)
    if playing != now_playing:
        _index_players(table, has_lost_one=playing is None or bool(playing.keys() - now_playing))
    vars(table)[STORED] = values, now_playing
    return before


def _write(table: Table, columns: tuple[str, ...], rows: Sequence[Row]) -> None:
    statements = Statements()
    database = statements.database
    new_rows = [_values(row, ROW_COLUMNS, database) for row in rows]
    if columns:
        changes = [*_values(table, columns, database), table.id]
        if new_rows and database.vendor == "postgresql":
            statements.run_soon(_insert_and_update_sql(columns), [*new_rows.pop(0), *changes])
        else:
            statements.run_soon(_update_sql(columns), changes)
    for values in new_rows:
        statements.run_soon(_insert_sql(), values)


def _instance(model: type[Model], values: Iterable[tuple[str, Any]], *, is_stored: bool) -> Model:
    """Django's constructor would set each field by itself, and send two signals."""
    instance = model.__new__(model)
    vars(instance).update(values)
    instance._state = ModelState()
    if is_stored:
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    return instance


def _comparable(table: Table) -> list[Any]:
    """A table's values, with JSON as text: lists and seats are changed in place."""
    values = list(_all_values(table))
    for index, field in JSON_FIELDS.items():
        values[index] = field.get_prep_value(values[index])
    return values


def _note_as_stored(table: Table, values: list[Any]) -> None:
    vars(table)[STORED] = values, _who_plays(table)


def _who_plays(table: Table) -> dict[int, tuple[bool, bool]]:
    """By user: whether they play, and whether a seat is kept for them."""
    is_open = not table.is_over
    return {
        seat.user: (is_open and seat.is_staying_person, is_open and not seat.ready)
        for seat in table.seats
        if seat.user is not None
    }


def _index_players(table: Table, *, has_lost_one: bool) -> None:
    playing = _who_plays(table)
    if has_lost_one:
        table.players.exclude(user__in=playing).delete()
    for user_id, (plays, is_invited) in playing.items():
        Statements().run_soon(_INDEX_PLAYER, [table.id, plays, is_invited, user_id])


def _values(instance: models.Model, columns: tuple[str, ...], database: Any) -> list[Any]:
    values = list(map(vars(instance).__getitem__, columns))
    for index, field in _fields_to_prepare(type(instance), columns):
        values[index] = field.get_db_prep_value(values[index], database)
    return values


@cache
def _fields_to_prepare(
    model: type[models.Model], columns: tuple[str, ...]
) -> list[tuple[int, "models.Field[Any, Any]"]]:
    """By place. Numbers and texts go to the database as they are."""
    by_column = {field.column: field for field in model._meta.fields}
    plain = (
        models.IntegerField,
        models.FloatField,
        models.TextField,
        models.CharField,
        models.ForeignKey,
    )
    fields = enumerate(by_column[column] for column in columns)
    return [(index, field) for index, field in fields if not isinstance(field, plain)]


@cache
def _converters() -> list[tuple[int, Callable[..., Any], object]]:
    """What the ORM would do to the values of a table's row. Both drivers give truth values."""
    columns = [field.get_col(Table._meta.db_table) for field in Table._meta.fields]
    return [
        (index, convert, column)
        for index, column in enumerate(columns)
        if not isinstance(column.target, JsonText | models.BooleanField)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]


@cache
def _select_sql(lock: bool) -> str:
    names = ", ".join(f'"{column}"' for column in TABLE_COLUMNS)
    locking = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    return f"SELECT {names} FROM {Table._meta.db_table} WHERE id = %s{locking}"


@cache
def _update_sql(columns: tuple[str, ...]) -> str:
    assignments = ", ".join(f'"{column}" = %s' for column in columns)
    return f"UPDATE {Table._meta.db_table} SET {assignments} WHERE id = %s"


@cache
def _insert_sql() -> str:
    names = ", ".join(f'"{column}"' for column in ROW_COLUMNS)
    places = ", ".join(["%s"] * len(ROW_COLUMNS))
    return f"INSERT INTO {Row._meta.db_table} ({names}) VALUES ({places})"


@cache
def _insert_and_update_sql(columns: tuple[str, ...]) -> str:
    """One round trip for both."""
    return f"WITH logged AS ({_insert_sql()}) {_update_sql(columns)}"
