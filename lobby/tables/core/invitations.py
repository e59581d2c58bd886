"""The invitations of a challenge: who may be invited, for how long, and what ends one.

They are the table's kept seats. All are made when it opens, and its host stays while one is open.
"""

from collections.abc import Sequence

from django.conf import settings
from django.utils.translation import gettext as _

from lobby.accounts import cooldowns, relations
from lobby.accounts.models import Cooldown, User
from lobby.errors import Conflict, Forbidden, Invalid, Refused
from lobby.tables import kinds
from lobby.tables.core import blocks, store
from lobby.tables.models import Player, Table, of_kind
from lobby.tables.seats import Seat

LONGEST_NAME_QUOTED = 64


def prepare(table: Table, host: User, names: Sequence[str]) -> list[User]:
    """Makes a challenge of an unsaved table. Returns the people to invite, locked with the host."""
    if not table.kind.with_people:
        raise Invalid("bad_setting", _("Only a table for people takes invitations."))
    if len(names) >= table.size:
        message = _("You have invited more people than the table has seats for.")
        raise Invalid("too_many_invited", message)
    ids = [_id_of(name) for name in names]
    if host.pk in ids:
        raise Invalid("yourself", _("You cannot invite yourself."))
    if len(set(ids)) < len(ids):
        raise Invalid("invited_twice", _("You have named one person twice."))
    locked = store.lock_people([host.pk, *ids])
    for pk, name in zip(ids, names, strict=True):
        if pk not in locked:
            raise _unknown(name)
    invited = [locked[pk] for pk in ids]
    _require_willing(table, host, invited)
    challenges = of_kind(lambda kind: kind.is_challenge, via="table__")
    sent = Player.objects.filter(challenges, invited=True, table__host_id=host.pk)
    if sent.count() + len(invited) > settings.MAX_INVITATIONS:
        message = _("You can have at most %(count)d open invitations. Withdraw one first.")
        raise Conflict("too_many_invitations", message % {"count": settings.MAX_INVITATIONS})
    table.kind = kinds.CHALLENGE
    if len(invited) + 1 == table.size:
        # Nobody else was meant to sit here, so a refusal must not offer the seat to strangers.
        table.listed, table.listed_at_start = False, table.listed
    return invited


def require_challengeable(person: User, challenger_id: int) -> None:
    blocks.require_none(challenger_id, {person.pk: person.username})
    if not relations.admits_challenge(person, challenger_id):
        raise blocks.no_challenges(person.username)
    cooldowns.require_over(challenger_id, person, Cooldown.Of.INVITATION)


def open_ones(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not seat.ready] if table.kind.is_challenge else []


def lapse_at(table: Table) -> float:
    return table.created_at.timestamp() + settings.INVITATION_LASTS


def keep_table_open_until(table: Table) -> float:
    """An accepted invitation counts too: with a live clock, its people have yet to meet."""
    return lapse_at(table) if table.kind.is_challenge and len(table.seats) > 1 else 0


def keep_the_host(table: Table) -> bool:
    """A host need not be there while others answer, and a full table starts by itself."""
    return table.kind.is_challenge and (bool(open_ones(table)) or len(table.seats) == table.size)


def is_uninvited(table: Table, user_id: int) -> bool:
    return user_id in (table.uninvited or ())


def why_void(table: Table, user_id: int, now: float) -> Refused | None:
    """Set if this person was invited, and can no longer accept."""
    is_open = any(seat.user == user_id for seat in open_ones(table))
    if now >= lapse_at(table) and (is_open or is_uninvited(table, user_id)):
        return Conflict("lapsed", _("This invitation has run out."))
    if is_uninvited(table, user_id):
        return Conflict("withdrawn", _("This invitation was withdrawn."))
    return None


def require_not_void(table: Table, user_id: int, now: float) -> None:
    if refusal := why_void(table, user_id, now):
        raise refusal


def note_gone(table: Table, seat: Seat, *, by_host: bool) -> None:
    """A seat has been taken off the waiting table. A host takes their invitations along."""
    if seat.user == table.host_id:
        withdraw_all(table)
    elif table.kind.is_challenge and not seat.ready:
        _begin_cooldowns(table, [seat])
        if by_host:
            _void(table, [seat])


def withdraw_all(table: Table) -> None:
    if kept := open_ones(table):
        _begin_cooldowns(table, kept)
        _void(table, kept)


def lapse_all(table: Table) -> None:
    _void(table, open_ones(table))


def _id_of(name: str) -> int:
    found = User.objects.named(name).filter(deleted_at=None).values_list("pk", flat=True).first()
    if found is None:
        raise _unknown(name)
    return found


def _unknown(name: str) -> Invalid:
    message = _("Nobody here is called “%(name)s”.")
    return Invalid("no_such_player", message % {"name": name[:LONGEST_NAME_QUOTED]})


def _require_willing(table: Table, host: User, invited: Sequence[User]) -> None:
    for person in invited:
        require_challengeable(person, host.pk)
        if table.stake and (person.is_guest or person.is_bot):
            message = _("%(name)s is a guest or a bot, and cannot play for a stake.")
            raise Forbidden("no_stakes", message % {"name": person.username})
    for blocker in blocks.blockers_among(invited).values():
        raise blocks.no_challenges(blocker.username)


def _void(table: Table, kept: Sequence[Seat]) -> None:
    table.seats = [seat for seat in table.seats if seat not in kept]
    table.uninvited = [*(table.uninvited or ()), *(seat.user for seat in kept if seat.user)]


def _begin_cooldowns(table: Table, kept: Sequence[Seat]) -> None:
    # A guest who has been cleaned up may still have a seat.
    people = store.lock_people([table.host_id, *(seat.user for seat in kept)])
    if table.host_id in people:
        for asked_id in people.keys() - {table.host_id}:
            cooldowns.begin(table.host_id, asked_id, Cooldown.Of.INVITATION)
