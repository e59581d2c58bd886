"""Everything that the site holds about a player."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, cast

from django.core.serializers.json import DjangoJSONEncoder

from lobby.accounts import signals
from lobby.accounts.models import User

# A move on another thread needs Python's interpreter lock dozens of times, and would by itself get
# it only every 5 ms.
YIELDS_EVERY_SECONDS = 0.0005

_encode = DjangoJSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def data_of(user: User, *, lazily: bool = False) -> dict[str, Any]:
    """With `lazily`, long lists are iterators."""
    data: dict[str, Any] = {
        "account": {
            "id": user.pk,
            "name": user.username,
            "email": user.email,
            "guest": user.is_guest,
            "bot": user.is_bot,
            "joined": user.date_joined,
            "last_login": user.last_login,
            "last_seen": user.last_seen,
            "silenced_until": user.silenced_until,
        },
        "tokens": list(user.tokens.order_by("pk").values("label", "created_at")),
    }
    for _receiver, sections in signals.exporting.send(User, user=user, lazily=lazily):
        data.update(cast("dict[str, Any]", sections))
    return data


def pieces_of(user: User) -> Iterator[bytes]:
    """The data as JSON, with one line for each item of a list. It is never in memory whole."""
    yield from _encoded(_pieces(data_of(user, lazily=True), "\n"))


def lines_of(items: Iterable[object]) -> Iterator[bytes]:
    """One line of JSON for each."""
    return _encoded(f"{_encode(item)}\n" for item in items)


def _encoded(pieces: Iterable[str]) -> Iterator[bytes]:
    yielded = time.perf_counter()
    for piece in pieces:
        yield piece.encode()
        if time.perf_counter() - yielded > YIELDS_EVERY_SECONDS:
            time.sleep(0)
            yielded = time.perf_counter()


def _pieces(value: Any, newline: str) -> Iterator[str]:
    inner = f"{newline}  "
    if isinstance(value, dict):
        yield "{"
        for index, (key, item) in enumerate(value.items()):
            yield f"{',' if index else ''}{inner}{_encode(str(key))}: "
            yield from _pieces(item, inner)
        yield f"{newline}}}"
    elif isinstance(value, list | Iterator):
        yield "["
        for index, item in enumerate(value):
            yield f"{',' if index else ''}{inner}{_encode(item)}"
        yield f"{newline}]"
    else:
        yield _encode(value)
