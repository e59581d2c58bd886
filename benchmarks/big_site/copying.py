"""Multiplies rows inside the database, in SQL that SQLite and PostgreSQL both take."""

from typing import Any

from django.db import connection
from django.db.models import Model


def run(sql: str, *values: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)


def copy(model: type[Model], source: str, /, **expressions: str) -> None:
    """Inserts a row for each of `source`, where `t` is the original. Keywords replace columns."""
    columns = [
        field.column
        for field in model._meta.fields
        if field.column in expressions or not field.primary_key
    ]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(expressions.get(column, f't."{column}"') for column in columns)
    run(f"INSERT INTO {model._meta.db_table} ({names}) SELECT {values} FROM {source}")


def numbers(count: int) -> str:
    """A source of the rows `numbers.n`, from 0 up."""
    return (
        f"(WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < {count - 1})"
        " SELECT n FROM up) AS numbers"
    )


def days_ago(days: str) -> str:
    if connection.vendor == "sqlite":
        return f"datetime('now', '-' || ({days}) || ' days')"
    return f"now() - ({days}) * interval '1 day'"
