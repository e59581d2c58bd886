"""A person looks at their table, so that it can show what is new when they come back."""

from lobby.contract import Json
from lobby.tables import signals
from lobby.tables.core import access
from lobby.tables.core.change import changing
from lobby.tables.models import Table


def look(table_id: str, user_id: int, seq: int, line: int) -> Json:
    """Notes the last row and the last chat line that they have seen. Returns those before."""
    with changing(table_id) as change:
        table = change.table
        seat = table.seats[access.seat_index(table, user_id)]
        before = {"seq": seat.seen_seq, "line": seat.seen_line}
        seat.seen_seq = max(seat.seen_seq, min(seq, table.seq))
        seat.seen_line = max(seat.seen_line, line)
        change.is_visible = change.had_downtime
        signals.looked.send(Table, table=table, user_id=user_id)
    return before
