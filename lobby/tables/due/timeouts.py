"""A person's time has run out, and the computer makes the least move for them."""

from django.conf import settings

from lobby import deal
from lobby.tables.core import move_path, state_cache
from lobby.tables.core.change import Change


def time_out(change: Change) -> None:
    table, game = change.table, change.table.rules
    assert table.to_move is not None
    seat = table.seats[table.to_move]
    if any(kind.name == table.clock_name and kind.counts_as_idle for kind in game.info.clocks):
        seat.timeouts += 1
        seat.idle |= seat.timeouts >= settings.TIMEOUTS_UNTIL_IDLE or seat.is_away(change.now)
    rng = deal.random_source(table.seed, f"timeout {table.moves}")
    move = game.least_move(state_cache.state_of(table), rng)
    seat.notice = {"seq": table.seq + 1, "move": move}
    move_path.apply(change, move, "timeout")
