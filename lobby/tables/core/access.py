"""Who may do what at a table, and in which state."""

from django.utils.translation import gettext as _

from lobby.errors import Conflict, Forbidden
from lobby.tables.core import deadlines, store
from lobby.tables.models import Status, Table


def watchable(table_id: str, user_id: int | None) -> Table:
    """The table, if this person may see it. Raises `NotFound` or `Forbidden`."""
    table = store.fetch(table_id)
    is_hidden = table.kind.watchers == "after_close" and table.is_sealed
    if is_hidden and table.seat_of(user_id) is None:
        raise sealed(table)
    return table


def sealed(table: Table, of_a_daily_deal: str = "") -> Forbidden:
    """The refusal of whatever would tell of a deal that others are still playing."""
    if table.kind.is_duplicate:
        return Forbidden("sealed", _("This deal is sealed until its tournament has closed."))
    message = of_a_daily_deal or _("A daily deal can be watched once it has closed.")
    return Forbidden("sealed", message)


def seat_index(table: Table, user_id: int) -> int:
    """The seat that this person has or had."""
    index = table.index_of(user_id)
    if index is None:
        raise Forbidden("not_seated", _("You have no seat at this table."))
    return index


def own_seat(table: Table, user_id: int) -> int:
    index = seat_index(table, user_id)
    if table.seats[index].left:
        raise Forbidden("left", _("You have left this table."))
    return index


def playing_seat(table: Table, index: int) -> int:
    """The seat that the holder of this one plays now. At one device that follows the turn."""
    mover = table.to_move
    return mover if mover is not None and table.seats[mover].local else index


def may_resign(table: Table) -> bool:
    is_a_duel = len(table.seats) == 2 and bool(table.bank_minutes or table.days)
    return (is_a_duel or table.kind.has_resigning) and deadlines.is_contested(table)


def require_turn(table: Table, index: int) -> None:
    if table.to_move != index and table.to_move != playing_seat(table, index):
        raise Forbidden("not_your_turn", _("It is not your turn."))


def require_host(table: Table, user_id: int) -> None:
    if table.host_id != user_id:
        raise Forbidden("not_host", _("Only the host can do that."))


def require_unfinished(table: Table) -> None:
    if table.is_over:
        raise Conflict("over", _("This game is over."))


def require_waiting(table: Table) -> None:
    require_unfinished(table)
    if table.status != Status.WAITING:
        raise Conflict("started", _("This game has started already."))


def require_running(table: Table) -> None:
    require_unfinished(table)
    if table.status != Status.RUNNING:
        raise Conflict("not_started", _("This game has not started yet."))
