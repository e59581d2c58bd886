"""Opening a table: by its settings, or as a daily deal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from lobby.accounts.models import User
from lobby.contract import Options
from lobby.tables.core import offers, seating, setup, store
from lobby.tables.core.change import Change
from lobby.tables.models import Mode, Table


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
        level=setup.game_named(game).info.default_level,
        secret=secret.hex(),
        sealed_until=closes,
        practice=practice,
    )
    return _open(user, table)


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
