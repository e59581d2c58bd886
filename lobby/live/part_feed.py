"""Pushes one part of the pages to all who follow it, and renders it only where it has changed."""

import asyncio
import logging
import time
from collections.abc import Hashable, Iterator
from contextlib import suppress

import msgspec
from django.utils import timezone, translation

from lobby.accounts.models import User
from lobby.database import DatabaseDown, on_a_thread
from lobby.live import followers
from lobby.live.followers import Follower
from lobby.web.pushed import Part, Reader

logger = logging.getLogger(__name__)

READERS_AT_ONCE = 250
REST = 0.25
# A hall's news makes all readers due, but not sooner than this after the last time.
SOONEST_COMPARISON = 3.0


class PartFeed:
    def __init__(self, part: Part) -> None:
        self.part = part
        self.followers: set[Follower] = set()
        self._stale: set[Follower] = set()
        self._compared_at = time.monotonic()
        self._interval = part.compared_every
        self._has_news = asyncio.Event()

    def add(self, follower: Follower) -> None:
        self.followers.add(follower)
        self.note_change(follower)

    def remove(self, follower: Follower) -> None:
        self.followers.discard(follower)
        self._stale.discard(follower)

    def note_change(self, follower: Follower) -> None:
        if follower in self.followers:
            self._stale.add(follower)
            self._has_news.set()

    def compare_soon(self) -> None:
        self._interval = min(self._interval, SOONEST_COMPARISON)
        self._has_news.set()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                patience = self._compared_at + self._interval - time.monotonic()
                await asyncio.wait_for(self._has_news.wait(), patience)
            self._has_news.clear()
            everyone = time.monotonic() >= self._compared_at + self._interval
            if everyone:
                self._compared_at, self._interval = time.monotonic(), self.part.compared_every
            try:
                await self.refresh(everyone=everyone)
            except DatabaseDown:
                await followers.give_up(self.followers)
            except Exception:
                logger.exception("The part %s failed", self.part.name)
            await asyncio.sleep(REST)

    async def refresh(self, *, everyone: bool) -> None:
        stale, self._stale = self._stale, set()
        due = list(self.followers if everyone else stale)
        for first in range(0, len(due), READERS_AT_ONCE):
            rendered = await on_a_thread(self._render, due[first : first + READERS_AT_ONCE], stale)
            await followers.send_each(self._news(rendered))

    def _render(
        self, due: list[Follower], stale: set[Follower]
    ) -> list[tuple[Follower, Hashable, str]]:
        """A hint outranks an equal revision: a change may have been rendered, and then undone."""
        name, revisions = self.part.name, self.part.revisions([each.reader for each in due])
        changed = [
            (follower, revision)
            for follower, revision in zip(due, revisions, strict=True)
            if follower in stale
            or name not in follower.shown
            or follower.shown[name][0] != revision
        ]
        examples = {(each.reader.language, revision): each.reader for each, revision in changed}
        users = User.objects.in_bulk({it.user_id for it in examples.values() if it.user_id})
        html = {
            key: self._html(reader, users.get(reader.user_id)) for key, reader in examples.items()
        }
        return [
            (each, revision, html[each.reader.language, revision]) for each, revision in changed
        ]

    def _html(self, reader: Reader, user: User | None) -> str:
        with translation.override(reader.language), timezone.override(reader.zone):
            # Templates give a subclass of `str`, which msgspec does not take.
            return str.__str__(self.part.render(reader, user))

    def _news(
        self, rendered: list[tuple[Follower, Hashable, str]]
    ) -> Iterator[tuple[Follower, str]]:
        name = self.part.name
        for follower, revision, html in rendered:
            before = follower.shown.get(name)
            follower.shown[name] = revision, hash(html)
            if (before is None or before[1] != hash(html)) and follower in self.followers:
                follower.person_rev += 1
                message = {"t": "part", "rev": follower.person_rev, "name": name, "html": html}
                yield follower, msgspec.json.encode(message).decode()
