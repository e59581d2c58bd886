"""Queries that are written for the ORM, but built only once.

Building one takes about ten times as long as running it, and an ending runs thirty.
"""

from collections.abc import Callable, Collection
from functools import cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, models
from django.db.models import Expression, QuerySet

from lobby.database.statements import Statements

# Each length of a list is a statement of its own. Longer ones are left to the ORM.
LONGEST_LIST = 6

Arguments = ParamSpec("Arguments")
Found = TypeVar("Found")


def prepared(build: Callable[Arguments, QuerySet[Any, Found]]) -> Callable[Arguments, list[Found]]:
    """`build` only hands its arguments to lookups: numbers, texts, or collections of them.

    It gives whole objects with no related ones, or a `values_list` that is not flat.
    """

    @cache
    def statement(*lengths: int | None) -> _Statement:
        blanks: Any = [_Argument(place, length) for place, length in enumerate(lengths)]
        return _Statement(build(*blanks))  # type: ignore[call-arg]

    @wraps(build)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Found]:
        values = [list(it) if _is_list(it) else it for it in args]  # type: ignore[call-overload]
        lengths = [len(it) if isinstance(it, list) else None for it in values]
        if kwargs or any(n is not None and not 0 < n <= LONGEST_LIST for n in lengths):
            return list(build(*args, **kwargs))
        return statement(*lengths).run(values)

    return run


def insert(instance: models.Model) -> None:
    """As `save(force_insert=True)`, but it sends no signal, and the instance learns no id."""
    statements = Statements()
    sql, fields = _insert_of(type(instance))
    values = [
        it.get_db_prep_save(it.pre_save(instance, True), statements.database) for it in fields
    ]
    statements.run(sql, values)


class _Argument(Expression):
    """Stands for an argument while the query is built. A list has a length."""

    def __init__(self, place: int, length: int | None) -> None:
        super().__init__(models.Field())
        self.place, self.length = place, length

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        items = [None] if self.length is None else range(self.length)
        return f"({', '.join('%s' for _ in items)})", [_Blank(self.place, it) for it in items]


class _Blank(NamedTuple):
    place: int
    item: int | None

    def among(self, values: list[Any]) -> object:
        return values[self.place] if self.item is None else values[self.place][self.item]


class _Statement:
    def __init__(self, query: QuerySet[Any, Any]) -> None:
        self.compiler: Any = query.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        columns = [column for column, *_ in self.compiler.select]
        self.converters = self.compiler.get_converters(columns)
        self.model = None if query.query.values_select else query.model
        self.names = [column.target.attname for column in columns] if self.model else []

    def run(self, values: list[Any]) -> list[Any]:
        statements = Statements()
        given = [it.among(values) if isinstance(it, _Blank) else it for it in self.parameters]
        rows = [list(row) for row in statements.rows(self.sql, given)]
        for index, (converters, column) in self.converters.items():
            for convert in converters:
                for row in rows:
                    row[index] = convert(row[index], column, statements.database)
        if self.model:
            return [self.model.from_db(DEFAULT_DB_ALIAS, self.names, row) for row in rows]
        return list(map(tuple, rows))


def _is_list(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str)


@cache
def _insert_of(model: type[models.Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
    names = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({places})", fields
