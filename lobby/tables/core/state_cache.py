"""A table's game state and view, kept in this process for as long as the stored text is equal."""

import time
from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock
from typing import Any

import msgspec

from lobby import process
from lobby.tables.models import Table

MOST_KEPT = 4096
KEPT_SECONDS = 180
# The attribute in which a table keeps its entry, so that one that is over is read only once too.
AT_HAND = "_cached_state"


@dataclass
class _Entry:
    text: str
    state: Any
    view: msgspec.Raw | None = None
    used_at: float = 0


class StateCache:
    """By table, the one that was used last at the end."""

    def __init__(self) -> None:
        self.entries: OrderedDict[str, _Entry] = OrderedDict()
        self.lock = Lock()


def state_of(table: Table) -> Any:
    return _entry(table).state


def view_of(table: Table) -> msgspec.Raw | None:
    """The game's view as JSON; None before the start."""
    if not table.state:
        return None
    entry = _entry(table)
    if not table.aids and not table.is_over:
        return msgspec.Raw(msgspec.json.encode(table.rules.view_without_aids(entry.state)))
    if entry.view is None:
        entry.view = msgspec.Raw(msgspec.json.encode(table.rules.view(entry.state)))
    return entry.view


def put(table: Table, state: Any) -> None:
    table.state = table.rules.dump(state).decode()
    table.state_format = table.rules.info.state_format
    _keep(table, _Entry(table.state, state))


def _entry(table: Table) -> _Entry:
    entry: _Entry | None = vars(table).get(AT_HAND)
    if entry and entry.text is table.state:
        return entry
    entry = process.current.part(StateCache).entries.get(table.id)
    if entry is None or entry.text != table.state:
        entry = _Entry(table.state, table.rules.load(table.state.encode(), table.state_format))
    _keep(table, entry)
    return entry


def _keep(table: Table, entry: _Entry) -> None:
    vars(table)[AT_HAND] = entry
    entry.text = table.state
    now = entry.used_at = time.monotonic()
    cache = process.current.part(StateCache)
    with cache.lock:
        entries = cache.entries
        entries.pop(table.id, None)
        if not table.is_over:
            entries[table.id] = entry
        while entries and (
            len(entries) > MOST_KEPT or next(iter(entries.values())).used_at < now - KEPT_SECONDS
        ):
            entries.popitem(last=False)
