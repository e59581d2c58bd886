"""A person's standing order answers their side decisions, so that nobody waits days for a no."""

from lobby.contract import Move, StandingOrder
from lobby.tables.core import state_cache, time_controls
from lobby.tables.models import Table


def offered(table: Table) -> tuple[StandingOrder, ...]:
    is_unhurried = table.kind.with_people and not time_controls.of(table).is_live
    return table.rules.info.standing_orders if is_unhurried else ()


def move_due(table: Table) -> Move | None:
    """What the order of the seat to move plays now, if it has one for this decision."""
    order = "" if table.to_move is None else table.seats[table.to_move].order
    return table.rules.ordered_move(state_cache.state_of(table), order) if order else None
