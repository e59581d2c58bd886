"""Every change of a table: lock it, change it, write it, and tell everyone on commit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import transaction

from lobby import clock, deal
from lobby.bus import publish
from lobby.contract import Event, Move
from lobby.database.transaction import Transaction
from lobby.jobs import queue, uptime
from lobby.tables import signals
from lobby.tables.core import (
    calls,
    clock_set_back,
    deadlines,
    messages,
    standing_orders,
    state_cache,
    store,
)
from lobby.tables.core.time_controls import Task
from lobby.tables.models import Row, Status, Table

# How long a queued job has before the sweep takes it for lost and queues it again.
LEASE_SECONDS = 3.0


class Change:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.now = clock.seconds()
        self.rows: list[Row] = []
        self.is_visible = True  # false if it is written, but sockets need not hear of it
        self.is_needed = True  # false if there turned out to be nothing to write
        self.had_downtime = False

    def log(
        self,
        cause: str,
        seat: int | None = None,
        move: Move | None = None,
        draws: Sequence[str] = (),
        events: Sequence[Event] = (),
    ) -> None:
        self.table.seq += 1
        self.rows.append(
            store.new_row(
                table_id=self.table.id,
                seq=self.table.seq,
                seat=seat,
                cause=cause,
                move=move,
                draws=list(draws),
                events=list(events),
                rules_version=self.table.rules.info.rules_version,
                at=self.now,
            )
        )

    def advance(
        self,
        state: Any,
        cause: str,
        seat: int | None = None,
        move: Move | None = None,
        events: Sequence[Event] = (),
    ) -> None:
        """Lets the dealer draw while chance is to move, then logs and keeps the outcome."""
        table, game = self.table, self.table.rules
        state, draws, dealt = deal.deal(game, state, table.seed, table.drawn)
        events = [*events, *dealt]
        self.log(cause, seat, move, draws, events)
        self.put(state)
        table.drawn += len(draws)
        table.moves += move is not None
        pause = deadlines.COMPUTER_PAUSE_MS if cause == "computer" else 0
        showing = deadlines.showing_seconds(table, pause + game.showing_ms(events))
        table.shown_until = max(self.now, table.shown_until) + showing

    def put(self, state: Any) -> None:
        """Keeps a state in which a seat is to move, or nobody."""
        table, game = self.table, self.table.rules
        state_cache.put(table, state)
        mover = game.to_move(state)
        if table.days and mover != table.to_move:
            table.turn_began_at = self.now
        table.to_move = mover if isinstance(mover, int) else None
        table.clock_name = "" if table.to_move is None else game.clock(state)
        table.moved_at = self.now

    def give_back_downtime(self) -> None:
        for start, end in uptime.outages(self.table.credited_at, self.now):
            deadlines.give_back(self.table, start, end)
            self.had_downtime = True
        self.table.credited_at = self.now

    def save(self, *, only_a_move: bool = False) -> None:
        """The one outlet: nothing else writes a table, or tells the world of it.

        `only_a_move` makes no difference, since whatever has changed is written.
        """
        table = self.table
        deadlines.stop_or_resume(table, self.now)
        mover = None if table.to_move is None else table.seats[table.to_move]
        awaited = table.awaits_id
        table.awaits_id = None if mover is None or mover.is_played_by_computer else mover.user
        if mover and mover.order and standing_orders.move_due(table):
            table.awaits_id = None
        if table.calls or table.status == Status.WAITING:
            waits = awaited == table.awaits_id and deadlines.deadline(table, self.now) is not None
            calls.review(table, self.rows, self.now, still_waits=waits)
        if self.is_visible:
            table.rev += 1
            transaction.on_commit(self._publish, robust=True)
        self._plan()
        before = store.save(table, self.rows)
        signals.table_changed.send(Table, table=table, rows=self.rows, before=before)

    def _publish(self) -> None:
        """After the commit, so that nobody waits for the lock while the view is built."""
        text = messages.table_message(self.table, self.rows, self.now)
        publish.to_table(self.table.id, text, self.table.rev)

    def _plan(self) -> None:
        table = self.table
        due = deadlines.next_due(table, self.now)
        table.due_at = due.at if due else None
        if self.rows or due is None or due.at > self.now:
            table.leased_until = table.failures = 0
        if due and due.at <= self.now and table.leased_until <= self.now:
            table.leased_until = self.now + LEASE_SECONDS
            transaction.on_commit(partial(queue_task, table.id, table.seq, due.task))


@contextmanager
def changing(table_id: str, *, only_a_move: bool = False) -> Iterator[Change]:
    """An exception in the block changes nothing.

    A move restarts the clock, so it need not ask how long the site was down, but for a bank or
    days.
    """
    with Transaction():
        change = Change(store.fetch(table_id, lock=True))
        # Like an outage, this moves the table's times, which its sockets must hear.
        change.had_downtime = clock_set_back.bring_to_the_present(change.table, change.now)
        if not only_a_move or change.table.bank_minutes or change.table.days:
            change.give_back_downtime()
        deadlines.notice_lapsed_requests(change.table, change.now)
        yield change
        if change.is_needed:
            change.save()


def queue_task(table_id: str, seq: int, chore: Task) -> None:
    name: queue.Name = "moves" if chore == "computer" else "timeouts"
    queue.enqueue(name, "lobby.tables.due.dispatch.run", table_id, seq)
