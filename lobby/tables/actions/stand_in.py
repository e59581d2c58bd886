"""Agreeing that the computer plays for someone who is away."""

from django.utils.translation import gettext as _

from lobby.errors import Conflict, Invalid
from lobby.tables.core import access, banks, deadlines
from lobby.tables.core.change import changing


def agree_to_stand_in(table_id: str, user_id: int, index: int) -> None:
    """When all who are there agree, the computer plays an absent seat until its person returns."""
    with changing(table_id) as change:
        table = change.table
        access.own_seat(table, user_id)
        access.require_running(table)
        if not 0 <= index < len(table.seats) or index == table.index_of(user_id):
            raise Invalid("no_such_seat", _("Nobody sits there."))
        seat = table.seats[index]
        if table.days:
            raise Conflict("slow", _("At a slow table, nobody needs to be connected."))
        if table.has_something_at_stake:
            raise Conflict("has_stake", _("The computer stands in only where nothing is at stake."))
        if seat.is_played_by_computer or not deadlines.is_long_absent(table, seat, change.now):
            raise Conflict("not_absent", _("That player has not been away for long enough."))
        seat.stand_in_votes = sorted({*seat.stand_in_votes, user_id})
        present = [other for other in table.people if not other.is_away(change.now)]
        if all(other.user in seat.stand_in_votes for other in present):
            banks.book_time_taken(table, change.now)
            seat.wake()
            seat.stand_in = True
            table.rated = False
