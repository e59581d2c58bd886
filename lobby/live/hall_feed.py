"""Pushes one hall's lists of tables: read once for each change, encoded once for each language."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from lobby.database import DatabaseDown, on_a_thread
from lobby.live import followers
from lobby.live.followers import Follower
from lobby.web.pushed import HallLists, Listing

logger = logging.getLogger(__name__)

# However busy a hall is, its lists are sent at most once in this many seconds.
SENT_EVERY = 0.5
# This finds changes whose hint was lost, and those that come with time, such as "away".
COMPARED_EVERY = 5.0


class Edition:
    """The lists in one language, as the message for a new reader and for one who is up to date."""

    def __init__(self) -> None:
        self.rev = 0
        self.lists: dict[str, Listing] = {}
        self.whole = self.change = ""

    def update(self, lists: dict[str, Listing]) -> None:
        if _ordered(lists) == _ordered(self.lists):
            return
        old, new = _rows(self.lists), _rows(lists)
        self.rev, self.lists = self.rev + 1, lists
        self.whole = self._message(new, whole=True)
        changed = {table_id: row for table_id, row in new.items() if old.get(table_id) != row}
        self.change = self._message(changed, whole=False)

    def message_after(self, rev: int) -> str:
        return self.change if rev and rev == self.rev - 1 else self.whole

    def _message(self, rows: dict[str, str], *, whole: bool) -> str:
        lists = {name: {"total": it.total, "ids": [*it.rows]} for name, it in self.lists.items()}
        message = {"t": "hall", "rev": self.rev, "whole": whole, "lists": lists, "rows": rows}
        return msgspec.json.encode(message).decode()


class HallFeed:
    def __init__(self, lists: HallLists) -> None:
        self.followers: set[Follower] = set()
        self._lists = lists
        self._editions: dict[str, Edition] = {}
        self._is_due = asyncio.Event()

    def add(self, follower: Follower) -> None:
        self.followers.add(follower)
        self._is_due.set()

    def note_change(self) -> None:
        self._is_due.set()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_due.wait(), COMPARED_EVERY)
            self._is_due.clear()
            if not self.followers:
                continue
            began = time.monotonic()
            try:
                await self.refresh()
            except DatabaseDown:
                await followers.give_up(self.followers)
            except Exception:
                logger.exception("A hall's lists failed")
            await asyncio.sleep(began + SENT_EVERY - time.monotonic())

    async def refresh(self) -> None:
        readers = list(self.followers)
        languages = list({follower.reader.language for follower in readers})
        for language, lists in (await on_a_thread(self._lists.read, languages)).items():
            self._editions.setdefault(language, Edition()).update(lists)
        await followers.send_each(self._news_for(readers))

    def _news_for(self, readers: list[Follower]) -> Iterator[tuple[Follower, str]]:
        for follower in readers:
            edition = self._editions[follower.reader.language]
            if follower.hall_rev != edition.rev and follower in self.followers:
                text, follower.hall_rev = edition.message_after(follower.hall_rev), edition.rev
                yield follower, text


def _rows(lists: dict[str, Listing]) -> dict[str, str]:
    return {table_id: row for listing in lists.values() for table_id, row in listing.rows.items()}


def _ordered(lists: dict[str, Listing]) -> list[object]:
    return [(name, listing.total, [*listing.rows.items()]) for name, listing in lists.items()]
