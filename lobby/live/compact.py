"""Smaller messages, for a client that asks for them."""

from functools import lru_cache
from urllib.parse import parse_qs

import msgspec

# How a `table` message ends that has no rows and answers no `sync`, but for the time.
_NO_ROWS = '"rows":[],"now":'
_TAIL = len(_NO_ROWS) + 16


class _Message(msgspec.Struct):
    table: dict[str, msgspec.Raw]
    now: int


def is_asked_for(query_string: bytes) -> bool:
    return parse_qs(query_string.decode("latin-1")).get("compact") == ["1"]


def shrink(text: str) -> str:
    """The view changes only with a row, so a `table` message with none can go without it."""
    return _without_view(text) if _NO_ROWS in text[-_TAIL:] else text


@lru_cache(maxsize=1)  # A table's sockets get the same text one after another.
def _without_view(text: str) -> str:
    message = msgspec.json.decode(text, type=_Message)
    del message.table["view"]
    small = {"t": "presence", "table": message.table, "now": message.now}
    return msgspec.json.encode(small).decode()
