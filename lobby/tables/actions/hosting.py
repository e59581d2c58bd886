"""What only the host can do: free a seat, and start."""

from django.utils.translation import gettext as _

from lobby.errors import Conflict, Invalid
from lobby.tables import signals
from lobby.tables.core import access, seating
from lobby.tables.core.change import Change, changing
from lobby.tables.models import Table


def free_seat(table_id: str, user_id: int, index: int) -> Table:
    with changing(table_id) as change:
        access.require_host(change.table, user_id)
        access.require_waiting(change.table)
        if not 0 <= index < len(change.table.seats):
            raise Invalid("no_such_seat", _("Nobody sits there."))
        freed = change.table.seats[index]
        seating.get_up(change, index, by_host=True)
        if freed.is_staying_person and freed.user != user_id and freed.is_away(change.now):
            signals.seat_lost.send(Table, table=change.table, user_id=freed.user, why="host")
    return change.table


def start(table_id: str, user_id: int, fill: bool = False) -> Table:
    with changing(table_id) as change:
        access.require_host(change.table, user_id)
        access.require_waiting(change.table)
        if change.table.kind.starts == "full":
            _require_the_others(change, user_id)
        seating.begin(change, fill=fill)
    return change.table


def _require_the_others(change: Change, host_id: int) -> None:
    if any(seat.user != host_id and seat.is_away(change.now) for seat in change.table.people):
        raise Conflict("not_connected", _("A quick game starts when both players are connected."))
