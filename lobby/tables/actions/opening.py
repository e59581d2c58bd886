"""Opening a table. Every kind comes through `create`, from a start or from a position."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from lobby.accounts.models import User
from lobby.contract import Options
from lobby.tables import kinds
from lobby.tables.core import invitations, offers, one_device, positions, seating, setup, store
from lobby.tables.core.change import Change
from lobby.tables.models import Table


def create(
    table: Table,
    host: User | None,
    share: str = "",
    ticket: str = "",
    *,
    invited: Sequence[User] = (),
    seated: Sequence[User] = (),
    computers: int = 0,
    names: Sequence[str] = (),
    position: positions.Position | None = None,
) -> Table:
    """Stores a new table, seats its host, and starts it if its kind waits for nothing more.

    A seat is kept for each of `invited`. Lock them and the host first, in one `lock_people`.
    A tournament's table has no host, and its people are `seated` in this order.
    """
    with founding(table, host, ticket) as change:
        if host:
            seating.sit_down(change, host, share)
        for user in seated:
            seating.assign_seat(change, user)
        if names:
            one_device.share_seat(table, names)
        for user in invited:
            seating.keep_seat(change, user)
        free = table.size - len(table.seats)
        seating.add_computers(table, free if table.kind.starts == "at_once" else computers)
        if position:
            positions.resume(change, position)
        else:
            seating.start_if_all_are_there(change)
    return table


def open_table(user: User, chosen: setup.Setup, share: str = "", ticket: str = "") -> Table:
    """A table against the computer starts at once; one for people waits."""
    table = setup.draft(chosen)
    names = setup.names_at_one_device(chosen)
    with transaction.atomic():
        invited = invitations.prepare(table, user, chosen.invite) if chosen.invite else ()
        return create(table, user, share, ticket, invited=invited, names=names)


def open_daily(
    user: User, game: str, options: Options, secret: bytes, closes: datetime, *, practice: bool
) -> Table:
    table = Table(
        id=offers.new_id(),
        game=game,
        options=options,
        size=options["players"],
        level=setup.game_named(game).info.default_level,
        secret=secret.hex(),
        sealed_until=closes,
    )
    table.kind = kinds.DAILY_PRACTICE if practice else kinds.DAILY
    return create(table, user)


@contextmanager
def founding(table: Table, host: User | None, ticket: str = "") -> Iterator[Change]:
    """Like `changing`, for a table that is not saved yet. Locks the host."""
    with transaction.atomic():
        if host:
            store.lock_people([host.pk])
            table.host_id = host.pk
        if not table.id:
            table.id, secret = offers.redeem(ticket)
            table.secret = secret.hex()
        change = Change(table)
        table.credited_at = change.now
        store.insert(table)
        yield change
        change.save()
