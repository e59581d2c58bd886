"""What falls due at a table without anyone asking: computers' moves, timeouts and closings."""

import logging
import traceback

from django.conf import settings
from django.db.models import F

from lobby import clock, deal
from lobby.database import DatabaseDown
from lobby.errors import NotFound
from lobby.jobs import thinking, thoughts
from lobby.tables import departure, ending, moves, seating, states, store, timing
from lobby.tables.change import LEASE_SECONDS, Change, changing, queue_chore
from lobby.tables.models import Table

logger = logging.getLogger(__name__)

CLAIMS_A_SWEEP = 100
LONGEST_PUT_OFF = 300


def claim_overdue() -> None:
    """Queues a job for each overdue table that nobody holds a lease on."""
    now = clock.seconds()
    overdue = Table.objects.filter(due_at__lte=now, leased_until__lte=now)
    found = overdue.order_by("due_at").values_list("id", "seq", "to_move", "awaits_id")
    for table_id, seq, to_move, awaits in found[:CLAIMS_A_SWEEP]:
        if overdue.filter(id=table_id, seq=seq).update(leased_until=now + LEASE_SECONDS):
            computers_turn = to_move is not None and awaits is None
            queue_chore(table_id, seq, "computer" if computers_turn else "timeout")


def run(table_id: str, seq: int) -> None:
    """The job. It may come late or twice, and then does nothing."""
    try:
        table = store.fetch(table_id)
        if table.seq != seq:
            return
        if table.is_computers_turn:
            _move_for_computer(table)
        else:
            _meet_deadline(table)
    except NotFound:
        return
    except DatabaseDown:
        raise  # The database's fault, not the table's.
    except Exception:
        logger.exception("The job of table %s failed", table_id)
        _put_off(table_id)


def _move_for_computer(seen: Table) -> None:
    # Seeded by the number of moves, so that a daily deal answers the same play in the same way.
    rng = deal.random_source(seen.seed, f"move {seen.moves}")
    move = thinking.think(
        thoughts.choose, seen.rules, seen.state, seen.state_format, seating.level_of(seen), rng
    )
    with changing(seen.id, only_a_move=True) as change:
        change.is_visible = change.table.seq == seen.seq and change.table.is_computers_turn
        if change.is_visible:
            moves.apply(change, move, "computer")


def _meet_deadline(seen: Table) -> None:
    # Taking the lock gives back any downtime, so what was overdue may not be any more.
    with changing(seen.id) as change:
        table = change.table
        due = timing.next_due(table, change.now)
        if due is None or due.at > change.now:
            return
        if due.chore == "timeout":
            _time_out(change)
        elif due.chore == "stalled" and table.to_move is not None:
            departure.walk_out(change, table.to_move)
        elif due.chore == "host":
            seating.pass_hosting(change)
        elif due.chore == "close":
            change.log("close")
            departure.end_alone(change)
        elif due.chore == "abort":
            change.log("abort")
            ending.call_off(change)


def _time_out(change: Change) -> None:
    table, game = change.table, change.table.rules
    assert table.to_move is not None
    seat = table.seats[table.to_move]
    if any(kind.name == table.clock_name and kind.counts_as_idle for kind in game.info.clocks):
        seat.timeouts += 1
        seat.idle |= seat.timeouts >= settings.TIMEOUTS_UNTIL_IDLE or seat.is_away(change.now)
    rng = deal.random_source(table.seed, f"timeout {table.moves}")
    move = game.least_move(states.state_of(table), rng)
    seat.notice = {"seq": table.seq + 1, "move": move}
    moves.apply(change, move, "timeout")


def _put_off(table_id: str) -> None:
    failing = Table.objects.filter(id=table_id)
    failures = failing.values_list("failures", flat=True).first() or 0
    failing.update(
        failures=F("failures") + 1,
        last_failure=traceback.format_exc(),
        leased_until=clock.seconds() + min(2 ** min(failures, 16), LONGEST_PUT_OFF),
    )
