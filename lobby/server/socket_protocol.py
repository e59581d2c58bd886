"""Daphne's WebSocket, with pings for the application, 4413 for a huge message, and less work."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import tcp

from lobby.live.keepalive import Keepalive
from lobby.server.frames import framed, short_text
from lobby.server.unyielding_socket import make_unyielding

TOO_LARGE = 4413


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    message_data: list[bytes]
    utf8validateIncoming = False  # Decoding the message does that, and faster.

    def __init__(self) -> None:
        super().__init__()
        self.keepalive = Keepalive(self.sendPing)

    @property
    def takes_messages(self) -> bool:
        return bool(self.state == self.STATE_OPEN)

    @property
    def _is_between_messages(self) -> bool:
        is_busy = self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        return not is_busy

    def onOpen(self) -> None:
        if isinstance(self.transport, tcp.Connection):
            make_unyielding(self.transport.getHandle())
        super().onOpen()

    def dataReceived(self, data: bytes) -> None:
        if self.takes_messages and self._is_between_messages and (text := short_text(data)):
            self._hand_on(text, is_binary=False)
        else:
            self._dataReceived(data)  # Autobahn would first format a line for a log that is off.

    def send_text(self, text: str) -> None:
        self.sendPreparedMessage(framed(text))

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Writes at once. Twisted would first ask the event loop whether the socket has room."""
        transport: Any = self.transport
        is_plain = isinstance(transport, tcp.Connection) and not (sync or chopsize)
        if is_plain and transport.connected and transport not in transport.reactor.getWriters():
            written = transport.writeSomeData(data)
            if isinstance(written, int):
                data = data[written:]
        if data:
            super().sendData(data, sync, chopsize)

    def onMessageEnd(self) -> None:
        """Autobahn would also fire an event for listeners, of which there are none."""
        payload, self.message_data = b"".join(self.message_data), []
        self._hand_on(payload, is_binary=self.message_is_binary)

    def _hand_on(self, payload: bytes, *, is_binary: bool) -> None:
        if self.failedByMe:
            return
        self.keepalive.hear()  # Here, since the application may be busy with an earlier message.
        try:
            self.onMessage(payload, is_binary)
        except UnicodeDecodeError:
            self._invalid_payload("a text message is not UTF-8")

    def onPong(self, payload: bytes) -> None:
        if self.keepalive.ping:
            self.keepalive.hear()

    def onAutoPingTimeout(self) -> None:
        self.keepalive.expect_answer(0)
        super().onAutoPingTimeout()

    def _max_message_size_exceeded(self, _size: int, _limit: int, reason: str) -> None:
        """Autobahn would drop the connection without a word. It discards the rest either way."""
        self.failByDrop = False
        self._fail_connection(TOO_LARGE, reason)
