"""What a feature declares so that a part of its pages is pushed. `live/` does the sending."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from lobby.accounts.models import User
from lobby.contract import games
from lobby.web.time_zone import ReadersZone


class Reader(NamedTuple):
    user_id: int | None
    language: str
    zone: ReadersZone | None
    site_url: str = ""
    hall: str = ""  # the slug of the game whose hall the page is
    table: str = ""  # the id of the table whose page it is
    tournament: str = ""  # the id of the tournament whose page it is


def user_ids(readers: Sequence[Reader]) -> set[int]:
    return {reader.user_id for reader in readers if reader.user_id is not None}


@dataclass(frozen=True)
class Part:
    """The content of the element whose `data-part` is `name`.

    `revisions` gives a value for each reader, in a fixed number of queries. It changes whenever
    the part would, and readers of one language with equal values share one rendering. So it must
    hold the reader's id or zone wherever the part depends on them.
    """

    name: str
    render: Callable[[Reader, User | None], str]
    revisions: Callable[[Sequence[Reader]], Sequence[Hashable]]
    person_news: frozenset[str] = frozenset()  # has it rendered anew for that person
    hall_news: frozenset[str] = frozenset()  # has its revisions compared early
    compared_every: float = 10  # seconds; this finds changes whose notice was lost
    needs_a_hall: bool = False
    needs_a_daily_deal: bool = False  # of the hall's game
    needs_a_tournament: bool = False

    def is_for(self, reader: Reader) -> bool:
        if self.needs_a_tournament:
            return bool(reader.tournament)
        if not reader.hall:
            return not self.needs_a_hall
        return not self.needs_a_daily_deal or games()[reader.hall].has_daily


class Listing(NamedTuple):
    """A list of a hall: how long it is, and the HTML of its first rows, by their ids."""

    total: int
    rows: dict[str, str]


class HallLists(Protocol):
    """One game's lists. It may keep the rows that it has rendered."""

    def read(self, languages: Sequence[str]) -> dict[str, dict[str, Listing]]:
        """By language, and then by the list's name."""
