"""A person's move, by socket or by the API."""

import msgspec
from django.utils.translation import gettext as _

from lobby.contract import IllegalMove, MalformedMove
from lobby.errors import Conflict, Invalid, TooLarge
from lobby.tables.core import access, banks, connections, departure, move_path, slow_turns
from lobby.tables.core.change import Change, changing
from lobby.tables.models import Table

# A move is logged and sent on as it came, with any fields that its game ignores.
LARGEST_MOVE = 1024


def play(table_id: str, user_id: int, seq: int, move: object, *, by_api: bool = False) -> Table:
    """A person's move. One that is sent twice is refused as stale the second time."""
    if len(msgspec.json.encode(move)) > LARGEST_MOVE:
        message = _("A move may have at most %(size)d bytes.")
        raise TooLarge("move_too_large", message % {"size": LARGEST_MOVE})
    with changing(table_id, only_a_move=True) as change:
        table = change.table
        index = access.own_seat(table, user_id)
        access.require_running(table)
        if seq != table.seq:
            raise Conflict("stale_seq", _("The table has moved on since then."))
        access.require_turn(table, index)
        if not (table.bank_minutes and banks.has_run_out(table, change.now)):
            _play_in_time(change, index, move, by_api=by_api)
            return table
        # The timeout's job is a moment behind. This move shows that somebody is there to hear it.
        if not departure.abort_if_mover_never_came(change):
            departure.lose(change, index, "out_of_time")
    raise Conflict("out_of_time", _("Your time ran out before this move."))


def _play_in_time(change: Change, index: int, move: object, *, by_api: bool) -> None:
    table = change.table
    seat = table.seats[index]
    if table.bank_minutes:
        banks.book_decision(table, change.now)
    seat.wake()
    seat.wants_pause = False
    if by_api:
        connections.count_request(seat, change.now)
    try:
        move_path.apply(change, move, "person")
    except MalformedMove as error:
        message = _("That is not a move of this game: %(cause)s") % {"cause": error}
        raise Invalid("malformed_move", message) from error
    except IllegalMove as error:
        message = _("The rules do not allow this move: %(cause)s") % {"cause": error}
        raise Invalid("illegal_move", message) from error
    if table.days:
        slow_turns.note_move(table, index)
