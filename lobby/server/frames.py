"""Short cuts for the usual WebSocket frames. Autobahn's general way is 5% of a move's cost."""

from functools import lru_cache

from autobahn.websocket.protocol import PreparedMessage

# A frame's first two bytes, by RFC 6455: the last of a text, and masked with a length up to 125.
WHOLE_TEXT, MASKED, LONGEST_SHORT = 0x81, 0x80, 125
HEADER_BYTES = 6


def short_text(data: bytes) -> bytes | None:
    """The payload, if this is just one short text frame, as most moves are."""
    length = len(data) - HEADER_BYTES
    if not 0 < length <= LONGEST_SHORT or data[0] != WHOLE_TEXT or data[1] != MASKED + length:
        return None
    mask = (data[2:HEADER_BYTES] * (length // 4 + 1))[:length]
    return (int.from_bytes(data[HEADER_BYTES:]) ^ int.from_bytes(mask)).to_bytes(length)


@lru_cache(maxsize=2)
def framed(text: str) -> PreparedMessage:
    """A table's sockets get the same text one after another, in full or compact."""
    return PreparedMessage(text.encode(), isBinary=False, applyMask=False, doNotCompress=False)
