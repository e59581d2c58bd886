"""Finds overdue tables, and hands each to the code for what is due at it."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db.models import F

from lobby import clock
from lobby.contract import MASTER
from lobby.database import DatabaseDown
from lobby.database.statements import Statements
from lobby.errors import NotFound
from lobby.jobs import compiling, queue
from lobby.tables.core import deadlines, seating, store
from lobby.tables.core.change import LEASE_SECONDS, Change, changing, queue_task
from lobby.tables.core.time_controls import Task
from lobby.tables.due import closings, forfeits, leases, searches, slow_turns, timeouts
from lobby.tables.due.computer_moves import ComputerMove
from lobby.tables.models import Table

logger = logging.getLogger(__name__)

CLAIMS_A_SWEEP = 100
LONGEST_PUT_OFF = 300
OVERDUE = f"""
    SELECT id, seq, to_move, awaits_id FROM {Table._meta.db_table}
    WHERE due_at <= %s AND leased_until <= %s ORDER BY due_at LIMIT %s
"""
# A change of presence has no handler: saving the table is what makes it known.
HANDLERS: dict[Task, Callable[[Change], None]] = {
    "timeout": timeouts.time_out,
    "missed": slow_turns.miss_deadline,
    "call": slow_turns.call_mover,
    "order": slow_turns.follow_order,
    "stalled": closings.remove_mover,
    "host": seating.pass_hosting,
    "close": closings.close,
    "abort": closings.abort,
    "start": seating.start_if_all_are_there,
    "lapse": closings.lapse_invitations,
    "unseat": searches.unseat_absent,
    "forfeit": forfeits.unseat_missing,
}


def claim_overdue() -> None:
    """Queues a job for each overdue table that nobody holds a lease on."""
    now = clock.seconds()
    for table_id, seq, to_move, awaits in Statements().rows(OVERDUE, [now, now, CLAIMS_A_SWEEP]):
        if leases.claim(table_id, seq, now, until=now + LEASE_SECONDS):
            computers_turn = to_move is not None and awaits is None
            queue_task(table_id, seq, "computer" if computers_turn else "timeout")


def run(table_id: str, seq: int) -> None:
    """The job. It may come late or twice, and then does nothing."""
    with _putting_off_failures(table_id):
        table = store.fetch(table_id)
        if table.seq != seq:
            return
        if table.is_computers_turn:
            _begin_computer_move(table)
        else:
            _meet_deadline(table)


def think_long(table_id: str, seq: int) -> None:
    """The job of a computer that is known to be slow."""
    with _putting_off_failures(table_id):
        table = store.fetch(table_id)
        if table.seq == seq and table.is_computers_turn and not _waits_for_the_compiler(table):
            move = ComputerMove(table, is_slow=True)
            move.lease.renew()
            move.play()


def _waits_for_the_compiler(table: Table) -> bool:
    """It then holds no thread: the sweep queues it again when its lease has run out."""
    if table.level != MASTER or table.rules.master is None:
        return False
    return not compiling.is_ready_for_a_table(table.rules)


def _begin_computer_move(table: Table) -> None:
    """Holds up the queue of moves only for as long as a quick thought takes."""
    move = ComputerMove(table)
    if move.thought.ends_quickly():
        move.play()
    elif move.thought.is_running:
        queue.run_aside(_putting_off_failures(table.id)(move.play))
    else:
        move.lease.release()
        queue.enqueue_once("thoughts", "lobby.tables.due.dispatch.think_long", table.id, table.seq)


@contextmanager
def _putting_off_failures(table_id: str) -> Iterator[None]:
    try:
        yield
    except (NotFound, leases.NotNeeded):
        pass
    except DatabaseDown:
        raise  # The database's fault, not the table's.
    except Exception:
        logger.exception("The job of table %s failed", table_id)
        _put_off(table_id)


def _meet_deadline(seen: Table) -> None:
    # Taking the lock gives back any downtime, so what was overdue may not be any more.
    with changing(seen.id) as change:
        due = deadlines.next_due(change.table, change.now)
        if due and due.at <= change.now and due.task in HANDLERS:
            HANDLERS[due.task](change)


def _put_off(table_id: str) -> None:
    failing = Table.objects.filter(id=table_id)
    failures = failing.values_list("failures", flat=True).first() or 0
    failing.update(
        failures=F("failures") + 1,
        last_failure=traceback.format_exc(),
        leased_until=clock.seconds() + min(2 ** min(failures, 16), LONGEST_PUT_OFF),
    )
