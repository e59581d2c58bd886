"""A hall's open and running tables. Their rows are the same for every reader of one language."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import translation

from lobby.pages.templatetags.seating import is_deserted
from lobby.tables.models import Status, Table
from lobby.tables.reading import queries
from lobby.turns.templatetags.turns import time_left
from lobby.web.pushed import Listing

ROW = "pages/table_row.html"
OPEN_SHOWN = 40
RUNNING_SHOWN = 12
# Counting stops here, so that its cost has a bound. A hall then shows "999+".
MOST_COUNTED = 1000


class Found(NamedTuple):
    total: int
    tables: list[Table]

    def without(self, blocked: set[int]) -> "Found":
        """For one reader. `hall-lists.js` does the same with the rows that are pushed."""
        shown = [it for it in self.tables if blocked.isdisjoint(seat.user for seat in it.people)]
        hidden = len(self.tables) - len(shown)
        return Found(self.total - hidden if self.total < MOST_COUNTED else self.total, shown)


def find(slug: str, besides: Sequence[str] = ()) -> dict[str, Found]:
    # A table's hash comes from its secret, which lists otherwise leave out.
    waiting = _first(queries.waiting(slug).defer(None).exclude(pk__in=besides), OPEN_SHOWN)
    running = _first(queries.running(slug).exclude(pk__in=besides), RUNNING_SHOWN)
    # A table may have started between the two queries.
    still_waiting = [table for table in waiting.tables if table not in running.tables]
    return {"open": Found(waiting.total, still_waiting), "running": running}


class Lists:
    """For pushing. A row is rendered again only when what it shows has changed."""

    def __init__(self, slug: str) -> None:
        self.slug = slug
        self._rows: dict[tuple[str, Hashable], str] = {}

    def read(self, languages: Sequence[str]) -> dict[str, dict[str, Listing]]:
        found, known, self._rows = find(self.slug), self._rows, {}

        def row(table: Table, language: str) -> str:
            key = language, _shown_of(table)
            self._rows[key] = known.get(key) or _render(table, language)
            return self._rows[key]

        return {
            language: {
                name: Listing(total, {table.id: row(table, language) for table in tables})
                for name, (total, tables) in found.items()
            }
            for language in languages
        }


def _first(tables: QuerySet[Table], most: int) -> Found:
    return Found(tables.order_by()[:MOST_COUNTED].count(), list(tables[:most]))


def _shown_of(table: Table) -> Hashable:
    """All that can change in a row. A table's settings are fixed while it is listed."""
    seats = tuple((seat.user, seat.name, seat.is_staying_person) for seat in table.seats)
    is_away = table.status == Status.WAITING and is_deserted(table)
    return table.id, table.status, table.host_id, seats, is_away, time_left(table)


def _render(table: Table, language: str) -> str:
    with translation.override(language):
        return str.__str__(render_to_string(ROW, {"table": table}))
