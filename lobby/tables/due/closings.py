"""What becomes of a table, or a seat, at which nothing has happened for too long."""

from lobby.tables import signals
from lobby.tables.core import departure, ending, invitations
from lobby.tables.core.change import Change
from lobby.tables.models import EndReason, Table


def close(change: Change) -> None:
    change.log("close")
    departure.end_alone(change, EndReason.IDLE)


def abort(change: Change) -> None:
    change.log("abort")
    ending.call_off(change, EndReason.DESERTED)


def lapse_invitations(change: Change) -> None:
    change.log("lapse")
    invitations.lapse_all(change.table)


def remove_mover(change: Change) -> None:
    table, index = change.table, change.table.to_move
    assert index is not None
    departure.walk_out(change, index)
    signals.seat_lost.send(Table, table=table, user_id=table.seats[index].user, why="stalled")
