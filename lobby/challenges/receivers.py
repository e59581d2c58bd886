"""Sends the notices of challenges and rematches, and reads those that have been dealt with."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.dispatch import receiver

from lobby import clock
from lobby.accounts import relations
from lobby.accounts import signals as accounts
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.inbox import notices
from lobby.inbox.models import Kind, Notice
from lobby.tables import signals as tables
from lobby.tables.core import invitations
from lobby.tables.fields import SeatsText
from lobby.tables.models import Status, Table
from lobby.tables.seats import Seat

# What the people at a table hear of its invitations. Coming to the table deals with these.
REFUSALS = ("challenge_declined", "challenge_lapsed", "rematch_declined")
ANSWERS = ("challenge_accepted", *REFUSALS)


@receiver(tables.table_changed)
def follow_kept_seats(table: Table, before: Json, **_: Any) -> None:
    if table.status == Status.WAITING:
        if "seats" in before and _invites(table):
            earlier = SeatsText.decoder.decode(before["seats"])
            _tell_the_invited(table, earlier)
            _tell_of_answers(table, earlier)
    # A table that starts against computers changes its mode, and with it its kind.
    elif before.get("status") == Status.WAITING and (_invites(table) or "mode" in before):
        about = Notice.objects.filter(subject=table.id, kind=Kind.INVITATION)
        # A table may close by itself right after a no, of which its host has yet to hear.
        notices.mark_read(about.exclude(cause__in=REFUSALS) if table.is_over else about)


@receiver(accounts.blocked)
def remove_their_invitations(user: User, other: User, **_: Any) -> None:
    theirs = Notice.objects.filter(user=user, sender=other, kind=Kind.INVITATION)
    notices.mark_read(theirs)
    theirs.delete()


def _invites(table: Table) -> bool:
    return table.kind.is_challenge or table.kind.starts == "all_ready"


def _tell_the_invited(table: Table, earlier: Sequence[Seat]) -> None:
    was_kept, is_kept = _kept(earlier), _kept(table.seats)
    cause = "challenge" if table.kind.is_challenge else "rematch"
    for user_id in sorted(is_kept - was_kept):
        if cause == "challenge" or not _was_just_asked(table, user_id):
            _send(table, user_id, cause, table.host_id)
    for user_id in (was_kept - is_kept) | (_users(earlier) - _users(table.seats)):
        notices.settle(table.id, [Kind.INVITATION], user_id)


def _was_just_asked(table: Table, user_id: int) -> bool:
    """For a rematch of the same game. The seat is kept all the same."""
    lately = clock.now() - timedelta(seconds=settings.ASK_AGAIN_AFTER)
    asked = Notice.objects.filter(user=user_id, cause="rematch", at__gt=lately)
    return asked.filter(table__previous_id=table.previous_id).exists()


def _tell_of_answers(table: Table, earlier: Sequence[Seat]) -> None:
    """Only those who are away, since the waiting room shows the rest."""
    now = clock.seconds()
    away = _users([seat for seat in table.people if seat.is_away(now)])
    back = _users([seat for seat in earlier if seat.ready and seat.is_away(now)]) - away
    notices.mark_read(Notice.objects.filter(subject=table.id, cause__in=ANSWERS, user__in=back))
    declined = "challenge_declined" if table.kind.is_challenge else "rematch_declined"
    for user_id in sorted(_kept(earlier) - _users(table.seats)):
        # A host who blocks someone has freed that seat themselves.
        if table.host_id not in away or relations.blocks(table.host_id, user_id):
            continue
        if not invitations.is_uninvited(table, user_id):
            _send(table, table.host_id, declined, user_id)
        elif now >= invitations.lapse_at(table):
            _send(table, table.host_id, "challenge_lapsed", user_id)
    newcomers = _users(table.people) - _users([seat for seat in earlier if seat.ready])
    if table.kind.is_challenge and newcomers and len(table.people) == table.size:
        for user_id in sorted(away - newcomers):
            _send(table, user_id, "challenge_accepted", min(newcomers))


def _send(table: Table, user_id: int, cause: str, sender_id: int | None) -> None:
    # A guest who has been cleaned up may still have a seat, and the banned are not heard.
    if User.objects.filter(pk=sender_id or 0, is_active=True).exists():
        facts = {"game": table.game, "stake": table.stake}
        notices.send(
            user_id, Kind.INVITATION, cause, table_id=table.id, sender_id=sender_id, facts=facts
        )


def _kept(seats: Sequence[Seat]) -> set[int]:
    return _users([seat for seat in seats if not seat.ready])


def _users(seats: Sequence[Seat]) -> set[int]:
    return {seat.user for seat in seats if seat.user is not None}
