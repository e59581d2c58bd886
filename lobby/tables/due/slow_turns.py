"""What falls due at a table that does not run live: calls, standing orders, a missed deadline."""

from django.conf import settings

from lobby import deal
from lobby.tables import signals
from lobby.tables.core import calls, deadlines, departure, move_path, standing_orders, state_cache
from lobby.tables.core.change import Change
from lobby.tables.models import Table


def call_mover(change: Change) -> None:
    table = change.table
    deadline = deadlines.deadline(table, change.now)
    assert deadline is not None
    for call, at in calls.pending(table, deadline).items():
        if at <= change.now:
            calls.make(table, call, table.awaits_id, deadline)
    change.is_visible = change.had_downtime


def follow_order(change: Change) -> None:
    move_path.apply(change, standing_orders.move_due(change.table), "order")


def miss_deadline(change: Change) -> None:
    """The computer makes the least moves for the turn, unless this miss is one too many."""
    table, index = change.table, change.table.to_move
    assert index is not None
    seat, is_aside = table.seats[index], table.is_side_decision
    seat.missed += not is_aside
    if seat.missed >= settings.MISSES_UNTIL_LEAVING:
        seat.notice = None
        departure.walk_out(change, index)
        signals.seat_lost.send(Table, table=table, user_id=seat.user, why="missed")
        return
    while table.to_move == index and table.is_side_decision == is_aside:
        rng = deal.random_source(table.seed, f"timeout {table.moves}")
        move = table.rules.least_move(state_cache.state_of(table), rng)
        seat.notice = {"seq": table.seq + 1, "move": move, "last_chance": seat.is_on_last_chance}
        move_path.apply(change, move, "timeout")
    # A missed side decision must not cost the turn that follows it.
    table.turn_began_at = change.now
    if not is_aside and not table.is_over:
        signals.deadline_missed.send(Table, table=table, user_id=seat.user)
