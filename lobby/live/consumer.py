"""The live socket of a table."""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import connection
from django.utils import translation
from django.utils.translation import gettext as _

from lobby import clock, limits
from lobby.bus import hub, publish
from lobby.chat import actions as chat
from lobby.database import DatabaseDown, on_a_thread, thread_pool
from lobby.errors import NoRoom, Refused, TooFast
from lobby.live import admission, attendance, compact, feeds, keepalive, requests
from lobby.live.followers import Follower
from lobby.live.meters import Backlog, Pace
from lobby.tables.actions import moves, presence
from lobby.tables.core import connections, messages, spectators, store

BEAT_SECONDS = 17
TRY_AGAIN_LATER = 4503

Outcome = TypeVar("Outcome")

_of_thread = threading.local()  # the language that is active on it, which is slow to ask of Django


class TableSocket(AsyncWebsocketConsumer):
    user_id = 0
    session = ""
    is_open = False
    is_present = False  # counts as connected: it is open, and has not gone silent
    site_is_down = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.table_id: str = scope["url_route"]["kwargs"]["table_id"]
        self.feeds: feeds.Feeds = scope[feeds.SCOPE_KEY]
        self.is_compact = compact.is_asked_for(scope.get("query_string", b""))
        handed_in = scope.get("extensions", {}).get(keepalive.EXTENSION)
        self.keepalive: keepalive.Keepalive = handed_in or keepalive.Keepalive()
        if self.is_compact:
            # A page cannot see WebSocket pings, and its browser answers them while it is frozen.
            self.keepalive.ping = None
        self._tasks: set[asyncio.Task[None]] = set()
        self.scope, self.base_send = scope, send
        try:
            # Channels would make a task of each message, to wait for a channel layer beside it.
            with suppress(StopConsumer):
                while True:
                    await self.dispatch(await receive())
        finally:
            if self.user_id:
                await self._sign_off()

    async def dispatch(self, message: Any) -> None:
        """Channels would first hop to a thread to tidy connections, which `on_a_thread` does."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        request = admission.request_of(self.scope)
        self.reader = admission.reader_of(request)._replace(table=self.table_id)
        self.language = self.reader.language
        translation.activate(self.language)
        self.pace, self.backlog = Pace(), Backlog()
        self.beaten_at = time.monotonic()
        self.seq = self.rev = 0
        await self.accept()
        self.is_open = True
        try:
            await self._sign_on(await on_a_thread(admission.admit, request, self.table_id))
        except Refused as refusal:
            await self._refuse(None, refusal)
            await self.close(4000 + refusal.status)
        except DatabaseDown:
            await self.close(TRY_AGAIN_LATER)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        self.keepalive.hear()
        answer_to = None
        try:
            if not self.pace.allows_another():
                raise TooFast("too_many_messages", limits.too_fast().message)
            message = limits.parse_json(bytes_data or (text_data or "").encode())
            answer_to = message.get("id") if isinstance(message, dict) else None
            await self._answer(requests.read(message), answer_to)
        except DatabaseDown:
            await self._refuse(answer_to, limits.unavailable())
        except Refused as refusal:
            await self._refuse(answer_to, refusal)
            if refusal.code in ("too_large", "too_many_messages"):
                await self.close(4000 + refusal.status)

    async def push(self, text: str) -> None:
        if not self.is_open:
            return
        if text == connections.ROLL_CALL:
            await self._call_the_roll()
            return
        if self.is_compact:
            text = compact.shrink(text)
        elif spectators.is_message(text):
            return
        self.backlog.sent += len(text)
        if self.backlog.is_too_long:
            await self.close(publish.RECONNECT)
            return
        # A client may be closing before Channels has told us. The room's others must still hear.
        with suppress(Disconnected):
            await self.send(text)
        if self.backlog.wants_a_question:
            await self.beat(self.seq, self.rev, missed=True)

    async def beat(self, seq: int, rev: int, *, missed: bool) -> None:
        self.seq, self.rev = seq, rev
        if missed or time.monotonic() - self.beaten_at >= BEAT_SECONDS:
            self.beaten_at = time.monotonic()
            down = {"down": True} if self.is_compact and self.site_is_down else {}
            await self._tell(t="beat", seq=seq, rev=rev, now=_now(), n=self.backlog.ask(), **down)

    def needs_keeping_alive(self, now: float, site_is_down: bool) -> bool:
        if site_is_down != self.site_is_down:
            return True
        return self.is_present and (self.keepalive.is_quiet(now) or self.keepalive.is_overdue(now))

    async def keep_alive(self, now: float, site_is_down: bool) -> None:
        """While a clock runs: asks a quiet socket, and takes one that does not answer for away.

        It stays open, since a bot that is busy thinking may not read for a while.
        """
        self.site_is_down = site_is_down
        if self.is_present and self.keepalive.is_overdue(now):
            self._set_present(False)
            self.keepalive.on_answer = self._hear_again
            self._in_background(self._make_known())
        else:
            await self._ask(keepalive.PATIENCE)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if self.is_open:
            self.is_open = False
            await super().close(code, reason)

    async def _answer(self, request: requests.Request, answer_to: object) -> None:
        match request:
            case requests.Move(seq, move):
                await self._work(_play, self.table_id, self.user_id, seq, move)
            case requests.Sync(after):
                asked = self.table_id, self.user_id, after, self.is_compact
                for text in await self._work(_catch_up, *asked):
                    await self.push(text)
            case requests.Ping(at):
                await self._tell(t="pong", at=at, now=_now())
            case requests.Follow(parts):
                self.feeds.follow(self, Follower(self.reader, self.push), parts)
            case requests.Alive(number):
                self.backlog.confirm(number)
            case requests.Act("advice"):
                # Waiting for a computer must not take a thread from the moves.
                data = await asyncio.to_thread(_think, request, self.table_id, self.user_id)
                await self._tell(t="ok", id=answer_to, data=data)
            case requests.Act():
                data = await self._work(requests.perform, request, self.table_id, self.user_id)
                await self._tell(t="ok", id=answer_to, data=data)

    async def _ask(self, patience: float) -> None:
        self.keepalive.expect_answer(patience)
        if self.keepalive.ping:
            self.keepalive.ping()
        else:
            await self.beat(self.seq, self.rev, missed=True)

    async def _call_the_roll(self) -> None:
        if self.is_present:
            self.keepalive.on_answer = lambda: self._in_background(self._answer_the_roll())
            await self._ask(keepalive.ROLL_CALL_PATIENCE)

    async def _answer_the_roll(self) -> None:
        with suppress(*DatabaseDown):  # The roll is called again.
            await on_a_thread(presence.answer_roll_call, self.table_id, self.user_id)

    def _hear_again(self) -> None:
        if self.is_open:
            self._set_present(True)
            self._in_background(self._make_known())

    def _set_present(self, is_present: bool) -> None:
        if is_present != self.is_present:
            self.is_present = is_present
            key = self.table_id, self.user_id
            attendance.count(key, +1 if is_present else -1, self.keepalive.gone_since)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _work(self, work: Callable[..., Outcome], *args: Any) -> Outcome:
        return await on_a_thread(_in_language, self.language, work, *args)

    async def _sign_on(self, visitor: admission.Visitor) -> None:
        if len(hub.sockets_of(visitor.user_id)) >= settings.MAX_SOCKETS:
            raise TooFast("too_many_sockets", _("Too many tables are open. Close some tabs."))
        self.user_id, self.session = visitor.user_id, visitor.session
        self.reader = self.reader._replace(user_id=self.user_id)
        hub.add(self.table_id, self, visitor.rev)
        self._set_present(True)
        await self._tell(
            t="hello", user=self.user_id, name=visitor.name, muted=visitor.muted, now=_now()
        )
        await self._make_known()

    async def _sign_off(self) -> None:
        self.is_open = False
        hub.remove(self.table_id, self)
        self.feeds.unfollow(self)
        self._set_present(False)
        await self._make_known()

    async def _make_known(self) -> None:
        """What fails here is made up for by the heartbeat and the sweep."""
        if relay := publish.relay():
            await relay.follow(self.table_id)
        with suppress(*DatabaseDown):
            await on_a_thread(attendance.write, (self.table_id, self.user_id))

    async def _refuse(self, answer_to: object, refusal: Refused) -> None:
        more = {"disk_full": True} if isinstance(refusal, NoRoom) else {}
        await self._tell(
            t="error", id=answer_to, error=refusal.code, message=refusal.message, **more
        )

    async def _tell(self, **message: object) -> None:
        await self.push(msgspec.json.encode(message).decode())


def _now() -> int:
    return clock.millis(clock.seconds())


def _play(table_id: str, user_id: int, seq: int, move: object) -> None:
    thread_pool.wake_loop_once()
    moves.play(table_id, user_id, seq, move)


def _catch_up(table_id: str, user_id: int, after: int, with_spectators: bool) -> list[str]:
    table = store.fetch(table_id)
    texts = [messages.sync_message(table, after), chat.recent_message(table_id, user_id)]
    return [*texts, spectators.message(table)] if with_spectators else texts


def _think(act: requests.Act, table_id: str, user_id: int) -> object:
    try:
        return requests.perform(act, table_id, user_id)
    finally:
        connection.close()


def _in_language(language: str, work: Callable[..., Outcome], *args: Any) -> Outcome:
    if vars(_of_thread).get("language") != language:
        translation.activate(language)
        _of_thread.language = language
    return work(*args)
