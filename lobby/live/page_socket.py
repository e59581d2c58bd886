"""The socket of every page but a table's. docs/page-socket.md describes its messages."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from lobby import clock, limits
from lobby.bus import publish
from lobby.database import DatabaseDown, on_a_thread
from lobby.errors import Refused, TooFast
from lobby.live import admission, feeds, requests
from lobby.live.followers import Follower
from lobby.live.meters import Backlog, Pace

BEAT_SECONDS = 17
TRY_AGAIN_LATER = 4503
# Of people who are not logged in, for each process. Any more poll.
MOST_VISITORS = 2000


class PageSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # The process subscribes for all its sockets.
    user_id: int | None = None
    session = ""
    is_open = False
    _beating: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.feeds: feeds.Feeds = scope[feeds.SCOPE_KEY]
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Channels skips `disconnect` after an exception.
            self._sign_off()

    async def dispatch(self, message: Any) -> None:
        """Channels would first hop to a thread to tidy connections, which `on_a_thread` does."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        request = admission.request_of(self.scope)
        self.reader = admission.reader_of(request)
        translation.activate(self.reader.language)
        self.pace, self.backlog = Pace(), Backlog()
        await self.accept()
        self.is_open = True
        try:
            self.user_id, self.session = await on_a_thread(admission.admit_to_pages, request)
            self._sign_on()
        except Refused as refusal:
            await self._refuse(refusal)
            await self.close(4000 + refusal.status)
        except DatabaseDown:
            await self.close(TRY_AGAIN_LATER)
        else:
            await self._tell(t="hello", user=self.user_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        try:
            if not self.pace.allows_another():
                raise TooFast("too_many_messages", limits.too_fast().message)
            message = limits.parse_json(bytes_data or (text_data or "").encode())
            await self._answer(requests.read(message))
        except Refused as refusal:
            await self._refuse(refusal)
            if refusal.code in ("too_large", "too_many_messages"):
                await self.close(4000 + refusal.status)

    async def push(self, text: str) -> None:
        if not self.is_open:
            return
        self.backlog.sent += len(text)
        if self.backlog.is_too_long:
            await self.close(publish.RECONNECT)
            return
        with suppress(Disconnected):  # A client may be closing before Channels has told us.
            await self.send(text)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if self.is_open:
            self.is_open = False
            await super().close(code, reason)

    async def _answer(self, request: requests.Request) -> None:
        match request:
            case requests.Follow(parts, hall, tournament):
                reader = self.reader._replace(
                    user_id=self.user_id, hall=hall, tournament=tournament
                )
                follower = Follower(reader, self.push, lambda: self.close(TRY_AGAIN_LATER))
                self.feeds.follow(self, follower, parts)
            case requests.Ping(at):
                await self._tell(t="pong", at=at)
            case requests.Alive(number):
                self.backlog.confirm(number)
            case _:
                raise limits.malformed("this socket belongs to no table")

    def _sign_on(self) -> None:
        most = settings.MAX_SOCKETS if self.user_id else MOST_VISITORS
        if len(self.feeds.page_sockets.get(self.user_id, ())) >= most:
            raise TooFast("too_many_sockets", _("Too many pages are open. Close some tabs."))
        self.feeds.page_sockets.setdefault(self.user_id, set()).add(self)
        self._beating = asyncio.create_task(self._keep_beating())

    def _sign_off(self) -> None:
        self.is_open = False
        if self._beating is None:
            return
        self._beating.cancel()
        self.feeds.unfollow(self)
        self.feeds.page_sockets[self.user_id].remove(self)
        if not self.feeds.page_sockets[self.user_id]:
            del self.feeds.page_sockets[self.user_id]

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await self._tell(t="beat", n=self.backlog.ask())

    async def _refuse(self, refusal: Refused) -> None:
        await self._tell(t="error", error=refusal.code, message=refusal.message)

    async def _tell(self, **message: object) -> None:
        now = clock.millis(clock.seconds())
        await self.push(msgspec.json.encode({**message, "now": now}).decode())
