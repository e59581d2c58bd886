"""All that one web process pushes to pages. Everything here runs on the server's event loop."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from django.db import transaction

from lobby import clock, limits
from lobby.accounts import visits
from lobby.accounts.models import User
from lobby.bus import hints, hub
from lobby.contract import Json
from lobby.database import DatabaseDown, on_a_thread
from lobby.live.followers import Follower
from lobby.live.hall_feed import HallFeed
from lobby.live.part_feed import PartFeed
from lobby.web.pushed import HallLists, Part

# The key under which a socket finds the feeds in its ASGI scope.
SCOPE_KEY = "speedtisch.feeds"
VISITS_NOTED_EVERY = 30
VISITS_AT_ONCE = 500


class Feeds:
    def __init__(self, parts: Iterable[Part], halls: Mapping[str, HallLists]) -> None:
        self.parts = {part.name: PartFeed(part) for part in parts}
        self.halls = {slug: HallFeed(lists) for slug, lists in halls.items()}
        self.page_sockets: dict[int | None, set[hub.Closable]] = {}  # by user
        self._by_socket: dict[object, Follower] = {}
        self._by_user: dict[int | str | None, set[Follower]] = {}

    async def run(self) -> None:
        feeds: list[PartFeed | HallFeed] = [*self.parts.values(), *self.halls.values()]
        await asyncio.gather(self._keep_noting_visits(), *(feed.run() for feed in feeds))

    def follow(self, socket: object, follower: Follower, parts: Sequence[str]) -> None:
        """Replaces what this socket follows. All of it is then sent afresh."""
        reader = follower.reader
        if reader.hall and reader.hall not in self.halls:
            raise limits.malformed("`hall` names no game")
        for name in parts:
            if name not in self.parts or not self.parts[name].part.is_for(reader):
                raise limits.malformed("`parts` names what this page cannot have")
        self.unfollow(socket)
        if not parts and not reader.hall:
            return
        self._by_socket[socket] = follower
        self._by_user.setdefault(reader.user_id, set()).add(follower)
        for name in parts:
            self.parts[name].add(follower)
        if reader.hall:
            self.halls[reader.hall].add(follower)

    def unfollow(self, socket: object) -> None:
        if (follower := self._by_socket.pop(socket, None)) is None:
            return
        reader = follower.reader
        self._by_user[reader.user_id].remove(follower)
        if not self._by_user[reader.user_id]:
            del self._by_user[reader.user_id]
        for feed in self.parts.values():
            feed.remove(follower)
        if reader.hall:
            self.halls[reader.hall].followers.remove(follower)

    async def hear(self, message: Json) -> None:
        """Takes a message of the bus that is for no table."""
        if message["group"] == hub.EVERYONE:
            await hub.close_for(message, self.page_sockets.get(message["user"], ()))
            return
        for hint in hints.read(message):
            if hint.topic == "person":
                self._hear_of_person(hint)
            else:
                self._hear_of_hall(hint)

    def _hear_of_person(self, hint: hints.Hint) -> None:
        for follower in self._by_user.get(hint.name, ()):
            if not hint.table or hint.table != follower.reader.table:
                for feed in self.parts.values():
                    if hint.news in feed.part.person_news:
                        feed.note_change(follower)

    def _hear_of_hall(self, hint: hints.Hint) -> None:
        if hint.news == "tables" and (hall := self.halls.get(str(hint.name))):
            hall.note_change()
        for feed in self.parts.values():
            if hint.news in feed.part.hall_news:
                feed.compare_soon()

    async def _keep_noting_visits(self) -> None:
        """A page that is pushed to makes no requests, but its reader is online."""
        while True:
            await asyncio.sleep(VISITS_NOTED_EVERY)
            readers = [follower.reader for follower in self._by_socket.values()]
            user_ids = list({it.user_id for it in readers if it.user_id and not it.table})
            with suppress(*DatabaseDown):
                for first in range(0, len(user_ids), VISITS_AT_ONCE):
                    await on_a_thread(note_visits, user_ids[first : first + VISITS_AT_ONCE])


@transaction.atomic
def note_visits(user_ids: Sequence[int]) -> None:
    now = clock.now()
    due = User.objects.filter(pk__in=user_ids).exclude(last_seen__gt=now - visits.PRECISION)
    # Waiting for one person's lock while holding another's could deadlock with a table's end.
    free = list(due.select_for_update(no_key=True, skip_locked=True).values_list("pk", flat=True))
    User.objects.filter(pk__in=free).update(last_seen=now)
