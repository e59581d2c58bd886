"""Tables in this process, played through the actions that sockets and the API call."""

import itertools
from contextlib import contextmanager
from io import StringIO

import pytest
from django.core.management import call_command

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.tables import signals
from lobby.tables.actions import hosting, joining, moves, opening, presence
from lobby.tables.core import messages, state_cache, store
from lobby.tables.core.setup import Setup
from lobby.tables.due import dispatch
from lobby.tables.models import Table
from lobby.taler import ledger

KEEP, GIVE = {"do": "keep"}, {"do": "give"}
_numbers = itertools.count(1)


def person(**fields):
    return User.objects.create_user(f"Person{next(_numbers)}", **fields)


def people(count):
    return [person() for _ in range(count)]


def balances(*users):
    return [ledger.balance(user.pk) for user in users]


@contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.code == code


def audit():
    call_command("audit", stdout=StringIO())


def run_what_is_due():
    """Does what the sweep and a worker would, until nothing is due."""
    for _ in range(1000):
        due = list(Table.objects.filter(due_at__lte=clock.seconds()).values_list("id", "seq"))
        if not due:
            return
        for table_id, seq in due:
            dispatch.run(table_id, seq)
        assert not Table.objects.filter(failures__gt=0).values_list("last_failure").first()
    raise AssertionError("Something stays due for ever.")


@contextmanager
def hearing(name):
    """Collects what a signal of `lobby.tables.signals` says."""
    heard = []

    def receiver(sender, signal, table, **said):
        heard.append(said)

    getattr(signals, name).connect(receiver)
    try:
        yield heard
    finally:
        getattr(signals, name).disconnect(receiver)


class At:
    """One table. `table` is always read afresh."""

    def __init__(self, table):
        self.id = table.id

    @property
    def table(self):
        return store.fetch(self.id)

    @property
    def shown(self):
        return messages.snapshot(self.table, clock.seconds())

    @property
    def mover(self):
        return User.objects.get(pk=self.table.awaits_id)

    @property
    def seated(self):
        return [User.objects.get(pk=seat.user) for seat in self.table.seats if seat.user]

    @property
    def causes(self):
        return list(self.table.rows.order_by("seq").values_list("cause", flat=True))

    def seat(self, user):
        return self.table.seat_of(user.pk)

    def connect(self, *users, connected=True):
        for user in users:
            presence.set_socket(self.id, user.pk, "web test", connected)

    def disconnect(self, *users):
        self.connect(*users, connected=False)

    def move(self, move=None):
        table = self.table
        move = move or table.rules.legal(state_cache.state_of(table))[0]
        return moves.play(self.id, table.awaits_id, table.seq, move)

    def play_until(self, condition, winner=None):
        """In the tiny game of two, a `winner` gets every card."""
        run_what_is_due()
        while not condition(table := self.table):
            self.move(winner and (KEEP if table.awaits_id == winner.pk else GIVE))
            run_what_is_due()

    def play_out(self, winner=None):
        self.play_until(lambda table: table.is_over, winner)

    def play_to_last_move(self, winner=None):
        self.play_until(lambda table: table.drawn == 12, winner)


def waiting(host, *others, players=None, game="tiny", **settings):
    options = {"players": players or max(2, 1 + len(others))}
    at = At(opening.open_table(host, Setup(game, "people", options, **settings)))
    for other in others:
        joining.join(at.id, other)
    return at


def running(host, *others, connected=True, **settings):
    at = waiting(host, *others, **settings)
    if connected:
        at.connect(host, *others)
    hosting.start(at.id, host.pk, fill=True)
    return at


def against_computer(user, game="tiny", **settings):
    at = At(opening.open_table(user, Setup(game, "computer", **settings)))
    run_what_is_due()
    return at
