"""Daphne, as `speedtisch serve` runs it."""

import logging
import socket
import sys
from typing import Any

import lobby.server.reactor  # isort: skip  # noqa: F401  # before daphne installs its own
from daphne.http_protocol import WebRequest
from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor

from lobby import database
from lobby.live import keepalive
from lobby.server import collector, startup
from lobby.server.socket_protocol import SocketProtocol

twisted: Any = reactor


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Keeps one byte more of a body than Django accepts. Twisted would spool any amount to disk."""

    def handleContentChunk(self, data: bytes) -> None:
        room = settings.MAX_MESSAGE_BYTES + 1 - self.content.tell()
        super().handleContentChunk(data[:room])


class AdoptingServer(Server):  # type: ignore[misc]
    """Serves on a socket that is open already, so that its address is true when printed."""

    def __init__(self, application: Any, listener: socket.socket) -> None:
        super().__init__(application, ["adopted"], ready_callable=self.adopt, websocket_timeout=-1)
        self.endpoints: list[str] = []
        self.listener = listener

    def adopt(self) -> None:
        build = self.http_factory.buildProtocol

        def build_bounded(address: object) -> object:
            protocol = build(address)
            protocol.requestFactory = BoundedRequest
            return protocol

        self.http_factory.buildProtocol = build_bounded
        self.ws_factory.protocol = SocketProtocol
        twisted.adoptStreamPort(self.listener.fileno(), self.listener.family, self.http_factory)
        twisted._asyncioEventloop.call_soon(startup.ensure_started)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, SocketProtocol):
            scope["extensions"] = {keepalive.EXTENSION: protocol.keepalive}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if (text := message.get("text")) and protocol.takes_messages:
            protocol.send_text(text)
        else:
            await super().handle_reply(protocol, message)


def run(application: Any, listener: socket.socket) -> None:
    logging.getLogger("daphne.http_protocol").setLevel(logging.ERROR)
    database.find_connections_by_thread()
    collector.start(twisted._asyncioEventloop)
    # A move lets go of the interpreter a dozen times, and each time waits this long for a thread
    # that renders or compares. Python's default is 5 ms.
    sys.setswitchinterval(0.001)
    AdoptingServer(application, listener).run()
