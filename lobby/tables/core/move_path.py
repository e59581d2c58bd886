"""The one path of a move. Sockets, the API, computers and timeouts all come through `apply`."""

from typing import Any

from lobby.metrics import tally
from lobby.tables.core import ending, state_cache
from lobby.tables.core.change import Change


def apply(change: Change, move: Any, cause: str) -> None:
    """Plays for the seat to move, and ends the game if that was its last move."""
    table = change.table
    state, events = table.rules.play(state_cache.state_of(table), move)
    tally.note_move(table.game, cause, change.now, table.due_at)
    change.advance(state, cause, table.to_move, move, events)
    if table.to_move is None:
        ending.finish(change)
