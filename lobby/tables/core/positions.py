"""Starting a table from the middle of another game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lobby.tables.core.change import Change
from lobby.tables.models import Row, Status


class Position(NamedTuple):
    rows: Sequence[Row]  # the start and the moves that lead to it
    state: Any
    seat: int  # the host's
    computer_names: Sequence[str] = ()  # in seat order, if they keep those that they had


def resume(change: Change, position: Position) -> None:
    """For a table with its host and computers. It takes over the log, so that it replays."""
    table = change.table
    host, *computers = table.seats
    for computer, name in zip(computers, position.computer_names, strict=False):
        computer.name = name
    table.seats = [*computers[: position.seat], host, *computers[position.seat :]]
    table.shares = [host.share] if host.share else []
    table.status = Status.RUNNING
    for row in position.rows:
        change.log(row.cause, row.seat, row.move, row.draws, row.events)
        table.drawn += len(row.draws)
        table.moves += row.move is not None
    table.first_draw = table.drawn
    change.put(position.state)
