"""Opening a tournament, and changing what it says of itself."""

from typing import TypedDict, Unpack

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden
from lobby.tables.core import store
from lobby.tournaments.core import access, change, drafts, plans
from lobby.tournaments.models import Tournament


class Edits(TypedDict, total=False):
    name: str
    text: str
    listed: bool
    pause: int | None
    rounds: int
    final: int


@transaction.atomic
def create(user: User, plan: plans.Plan) -> Tournament:
    """The organiser is not entered."""
    if user.is_guest or not user.is_active:
        raise Forbidden("needs_account", _("You need an account to organise a tournament."))
    tournament = plans.draft(plan)
    store.lock_people([user.pk])
    if Tournament.objects.filter(organiser=user, ended_at=None).count() >= settings.MAX_TOURNAMENTS:
        message = _("You organise %(count)d unfinished tournaments. Close or call off one first.")
        raise Conflict("too_many_tournaments", message % {"count": settings.MAX_TOURNAMENTS})
    tournament.organiser = user
    change.save(tournament)
    return tournament


def edit(tournament_id: str, user: User, **edits: Unpack[Edits]) -> Tournament:
    """Rounds and final are fixed at the start. An admin can still rename one that is over."""
    with change.changing(tournament_id) as tournament:
        access.require_organiser(tournament, user, or_admin=True)
        if not access.is_admin(user):
            access.require_unfinished(tournament)
        before = tournament.rounds, tournament.final
        for name, value in edits.items():
            setattr(tournament, name, value)
        plans.check(tournament)
        if before != (tournament.rounds, tournament.final):
            if tournament.started_at or tournament.is_over:
                raise Conflict("started", _("Rounds and final cannot change after the start."))
            drafts.drop(tournament)
    return tournament
