"""A notice in words. The feature that sends a cause also says how it reads."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from lobby.contract import games
from lobby.inbox.models import Notice


class Worded(NamedTuple):
    """Plain text. It stays in the inbox for weeks, so it must stay true: tell what happened."""

    title: str
    text: str
    path: str  # where a tap leads


Wording: TypeAlias = Callable[[Notice], Worded]

_wordings: dict[str, Wording] = {}


def words_for(cause: str) -> Callable[[Wording], Wording]:
    def register(wording: Wording) -> Wording:
        _wordings[cause] = wording
        return wording

    return register


def of(notice: Notice) -> Worded:
    """In the language that is active. Its feature or its game may have been uninstalled."""
    wording = _wordings.get(notice.cause)
    if wording is None or (notice.table and notice.table.game not in games()):
        return Worded(str(notice.get_kind_display()), "", "/")
    # Plain strings: msgspec takes no lazy one, and a page would not escape a safe one.
    return Worded(*(str.__str__(str(text)) for text in wording(notice)))
