"""Starting an entrant's next deal, and booking how it ended."""

from datetime import UTC, datetime

from django.db import transaction
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden
from lobby.tables import kinds
from lobby.tables.actions import opening
from lobby.tables.core import offers, setup, store
from lobby.tables.models import EndReason, Table
from lobby.tournaments.core.change import changing
from lobby.tournaments.duplicate import notices
from lobby.tournaments.duplicate.models import Attempt, Deal, Outcome
from lobby.tournaments.models import Entrant, Entry, Status, Tournament


def require_member(user: User) -> None:
    """A guest in a private window, or a program, could look at the pile for somebody else."""
    if user.is_guest:
        raise Forbidden("needs_account", _("A duplicate needs an account. Sign up to play it."))
    if user.is_bot:
        raise Forbidden("no_bots", _("A duplicate is for people, not for bots."))


def is_being_played(tournament: Tournament) -> bool:
    """False from the deadline on, whether or not the job has closed it yet."""
    return tournament.status == Status.RUNNING and clock.seconds() < (tournament.deadline or 0)


@transaction.atomic
def play(tournament_id: str, user: User) -> Table:
    """Your unfinished attempt, or else a new table with the first deal that you have not played."""
    require_member(user)
    store.lock_people([user.pk])
    with changing(tournament_id) as tournament:
        if not is_being_played(tournament):
            raise Conflict("over", _("The deals of this duplicate have closed."))
        entrant = tournament.entrants.filter(user=user, state=Entry.IN).first()
        if entrant is None:
            raise Forbidden("not_entered", _("You do not take part in this tournament."))
        made = entrant.attempts.counted()
        if unfinished := made.filter(outcome=Outcome.OPEN).select_related("table").first():
            return unfinished.table
        deal = tournament.deals.exclude(pk__in=made.values("deal")).first()
        if deal is None:
            raise Conflict("all_played", _("You have played every deal of this duplicate."))
        return _start(tournament, deal, entrant, user)


def _start(tournament: Tournament, deal: Deal, entrant: Entrant, user: User) -> Table:
    """Seats, draws and the computers' choices all follow from the secret, so all get the same."""
    chosen = tournament.setup
    table = setup.draft(
        setup.Setup(chosen.game, "computer", chosen.options, chosen.level, tempo=chosen.tempo)
    )
    table.id, table.secret, table.aids = offers.new_id(), deal.secret, chosen.aids
    table.kind = kinds.DUPLICATE
    table.sealed_until = datetime.fromtimestamp(tournament.deadline or 0, UTC)
    opening.create(table, user)
    Attempt.objects.create(deal=deal, entrant=entrant, table=table)
    return table


def book(table: Table) -> None:
    """For an attempt's table that has just ended. The caller holds its lock."""
    unbooked = Attempt.objects.filter(table=table, outcome=Outcome.OPEN)
    attempt = unbooked.select_related("deal", "entrant").first()
    if attempt is None:
        return
    with changing(attempt.deal.tournament_id) as tournament:
        if not is_being_played(tournament):
            unbooked.update(outcome=Outcome.TOO_LATE)
            table.kind = kinds.PRACTICE
        elif table.end_reason == EndReason.ADMIN:
            unbooked.update(outcome=Outcome.VOID)
        else:
            outcome = Outcome.FINISHED if table.result else Outcome.GIVEN_UP
            unbooked.update(outcome=outcome, score=table.result["daily"][0] if table.result else 0)
            notices.tell_organiser_if_all_have_played(tournament, attempt.entrant)
