"""Opening a table: by its settings, as a daily deal, or as a quick game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from django.db import transaction

from lobby import clock
from lobby.accounts.models import User
from lobby.contract import Options
from lobby.errors import Conflict
from lobby.jobs import locks
from lobby.tables.actions import joining
from lobby.tables.core import offers, seating, setup, store
from lobby.tables.core.change import Change
from lobby.tables.models import Mode, Status, Table

# Whoever has just asked for a quick game needs a moment to load its page.
QUICK_PATIENCE = 10


def open_table(user: User, chosen: setup.Setup, share: str = "", ticket: str = "") -> Table:
    """A table against the computer starts at once; one for people waits."""
    return _open(user, setup.draft(chosen), share, ticket)


def open_daily(
    user: User, game: str, options: Options, secret: bytes, closes: datetime, *, practice: bool
) -> Table:
    table = Table(
        id=offers.new_id(),
        game=game,
        mode=Mode.DAILY,
        options=options,
        size=options["players"],
        secret=secret.hex(),
        sealed_until=closes,
        practice=practice,
    )
    return _open(user, table)


@transaction.atomic
def quick_game(user: User, game: str, share: str = "", ticket: str = "") -> Table:
    """Seats you with whoever is waiting for one, or else has you wait."""
    table = setup.draft(setup.Setup(game, Mode.PEOPLE, {"players": 2}))
    table.quick = True
    # Two who ask at the same moment must find each other.
    locks.take_turns(f"quick {game}")
    waiting = Table.objects.filter(game=game, status=Status.WAITING, listed=True, quick=True)
    own = None
    for other in waiting.order_by("created_at"):
        if other.seat_of(user.pk):
            own = other
        elif not all(seat.is_away(clock.seconds() - QUICK_PATIENCE) for seat in other.people):
            with suppress(Conflict):
                return joining.join(other.id, user, share)
    return own or _open(user, table, share, ticket)


@contextmanager
def founding(table: Table, host: User, ticket: str = "") -> Iterator[Change]:
    """Like `changing`, for a table that is not saved yet. Locks the host."""
    with transaction.atomic():
        store.lock_people([host.pk])
        if not table.id:
            table.id, secret = offers.redeem(ticket)
            table.secret = secret.hex()
        table.host_id = host.pk
        change = Change(table)
        table.credited_at = change.now
        store.insert(table)
        yield change
        change.save()


def _open(user: User, table: Table, share: str = "", ticket: str = "") -> Table:
    with founding(table, user, ticket) as change:
        seating.sit_down(change, user, share)
        if table.kind.starts == "at_once":
            seating.begin(change, fill=True)
    return table
