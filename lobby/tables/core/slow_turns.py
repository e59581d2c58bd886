"""What a person's own move means at a slow table."""

from lobby.tables import signals
from lobby.tables.models import Table


def note_move(table: Table, index: int) -> None:
    """Call it after the move. A deadline is met only once the whole turn is made."""
    seat = table.seats[index]
    if table.to_move != index:
        seat.missed = 0
    if seat.notice:
        seat.notice = None
        signals.looked.send(Table, table=table, user_id=seat.user)
