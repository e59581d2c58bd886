"""Once more at the same table: one new table for everyone, with the same settings."""

from contextlib import suppress

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Conflict, Refused
from lobby.tables.actions import joining, opening
from lobby.tables.core import access, seating, store
from lobby.tables.core.change import changing
from lobby.tables.models import Status, Table
from lobby.tables.seats import Seat


def rematch(table_id: str, user: User, share: str = "", ticket: str = "") -> Table:
    """The next table. Whoever asks first opens it, and those who ask later sit down at it."""
    with changing(table_id) as change:
        old = change.table
        access.seat_index(old, user.pk)
        if not old.is_over:
            raise Conflict("not_over", _("This game is not over yet."))
        if not old.state or not old.kind.has_rematch:
            raise Conflict("no_rematch", _("This table offers no rematch."))
        new = store.fetch(old.rematch_id, lock=True) if old.rematch_id else None
        if new is None or new.is_over:
            new = _open_next(old, user, share, ticket, change.now)
            old.rematch_id = new.id
        elif new.status == Status.WAITING:
            new = joining.join(new.id, user, share)
    return new


def _open_next(old: Table, user: User, share: str, ticket: str, now: float) -> Table:
    people = store.lock_people(seat.user for seat in old.seats)
    table = Table(
        game=old.game,
        mode=old.mode,
        options=old.options,
        size=len(old.seats),
        level=old.level,
        clocks=old.clocks,
        tempo=old.tempo,
        stake=old.stake,
        is_rematch=True,
    )
    with opening.founding(table, user, ticket) as change:
        seating.sit_down(change, user, share)
        for seat in old.seats:
            if seat.user not in people or seat.user == user.pk or not people[seat.user].is_active:
                continue
            table.seats.append(Seat(seat.name, seat.user, ready=False, seen_at=now))
            if not table.stake and not seat.left and not seat.is_away(now):
                with suppress(Refused):
                    seating.sit_down(change, people[seat.user])
        seating.add_computers(table, sum(seat.computer is not None for seat in old.seats))
        seating.start_if_all_are_there(change)
    return table
