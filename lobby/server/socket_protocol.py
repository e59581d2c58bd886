"""Daphne's WebSocket, with what ASGI has no word for: pings, and the code for a huge message."""

from daphne.ws_protocol import WebSocketProtocol

from lobby.live.keepalive import Keepalive

TOO_LARGE = 4413


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.keepalive = Keepalive(self.sendPing)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        # Here, since the application may be busy with an earlier message.
        self.keepalive.hear()
        super().onMessage(payload, isBinary)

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
