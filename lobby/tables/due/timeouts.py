"""A person's time has run out, and the computer makes the least move for them.

With a bank they lose instead. If they have never come to the game, it is aborted.
"""

from functools import partial

from django.conf import settings
from django.db import transaction

from lobby import deal
from lobby.bus import publish
from lobby.tables.core import connections, deadlines, departure, move_path, state_cache
from lobby.tables.core.change import Change
from lobby.tables.seats import Seat


def time_out(change: Change) -> None:
    table, game = change.table, change.table.rules
    assert table.to_move is not None
    seat = table.seats[table.to_move]
    if deadlines.ran_out_unheard(table, change.now) and not connections.is_vouched_for(table):
        _call_the_roll(change, seat)
        return
    if departure.abort_if_mover_never_came(change):
        return
    if table.bank_minutes:
        departure.lose(change, table.to_move, "out_of_time")
        return
    if any(kind.name == table.clock_name and kind.counts_as_idle for kind in game.info.clocks):
        seat.timeouts += 1
        seat.idle |= seat.timeouts >= settings.TIMEOUTS_UNTIL_IDLE or seat.is_away(change.now)
    rng = deal.random_source(table.seed, f"timeout {table.moves}")
    move = game.least_move(state_cache.state_of(table), rng)
    seat.notice = {"seq": table.seq + 1, "move": move}
    move_path.apply(change, move, "timeout")


def _call_the_roll(change: Change, mover: Seat) -> None:
    """Heartbeats are not stored, so the table's sockets are asked now whether anybody is there.

    An answer makes the timeout due again. With none, the sockets count as silent, and the clock
    stands as of their last message.
    """
    mover.roll_called_at = change.now
    change.is_visible = change.had_downtime
    transaction.on_commit(partial(publish.to_table, change.table.id, connections.ROLL_CALL))
