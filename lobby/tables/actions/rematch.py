"""Once more at the same table: one new table, with the same settings and a seat kept for each."""

from contextlib import suppress

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Conflict, NotFound
from lobby.tables import kinds
from lobby.tables.actions import declining, joining, opening
from lobby.tables.core import access, blocks, one_device, seat_order, store
from lobby.tables.core.change import changing
from lobby.tables.models import Status, Table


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
            new = _open_next(old, user, share, ticket)
            old.rematch_id = new.id
        elif new.status == Status.WAITING:
            new = joining.join(new.id, user, share)
        elif not new.seat_of(user.pk):
            raise Conflict("started", _("The next game has started without you."))
    return new


def decline(table_id: str, user_id: int) -> None:
    """Declines the seat that is kept at this table's rematch."""
    old = store.fetch(table_id)
    if not old.rematch_id:
        raise Conflict("no_rematch", _("Nobody has asked for a rematch."))
    declining.decline(old.rematch_id, user_id)


def tell_previous_table(previous_id: str) -> None:
    """Its end board shows how the rematch stands. Hold no lock: the old table's comes first."""
    with suppress(NotFound), changing(previous_id):
        pass


def _open_next(old: Table, user: User, share: str, ticket: str) -> Table:
    people = store.lock_people(seat.user for seat in old.seats)
    table = Table(
        game=old.game,
        options=old.options,
        size=len(old.seats),
        level=old.level,
        clocks=old.clocks,
        days=old.days,
        bank_minutes=old.bank_minutes,
        bank_increment=old.bank_increment,
        casual=old.casual,
        rated=not old.casual,
        aids=old.aids,
        tempo=old.tempo,
        stake=old.stake,
        # A slow rematch starts without its host, so a refusal must not offer the seat to strangers.
        listed=old.listed and not old.days,
        listed_at_start=old.listed and bool(old.days),
        previous_id=old.id,
        **seat_order.for_rematch(old),
    )
    table.kind = kinds.REMATCH if old.kind.with_people else old.kind
    others = [other for other in people.values() if other != user and other.is_active]
    invited = blocks.company_for(user, others)
    computers = sum(seat.computer is not None for seat in old.seats)
    names = one_device.names_at(old)
    return opening.create(
        table, user, share, ticket, invited=invited, computers=computers, names=names
    )
