"""Joining, asking to join late, and withdrawing."""

from contextlib import suppress

from django.db import transaction
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden, NotFound, Refused
from lobby.tables.actions import leaving
from lobby.tables.core import store
from lobby.tables.models import Status as TableStatus
from lobby.tables.models import Table
from lobby.tournaments.core import access, change, drafts, plans, pot, record, telling
from lobby.tournaments.models import Entrant, Entry, Exit, Status, Tournament


def join(tournament_id: str, user: User) -> Tournament:
    """Once rounds have begun, this asks the organiser. The fee is held either way."""
    read = change.fetch(tournament_id)
    is_too_late = bool(read.started_at) and not record.Record(read).has_main_round_left
    with transaction.atomic():
        person = store.lock_people([user.pk]).get(user.pk)
        with change.changing(tournament_id) as tournament:
            _require_may_join(tournament, person)
            if is_too_late:
                raise _too_late()
            asks = tournament.status == Status.RUNNING and not tournament.is_duplicate
            entrant = tournament.entrants.create(
                user=user,
                state=Entry.ASKING if asks else Entry.IN,
                paid=tournament.fee,
                told=tournament.status,
            )
            pot.hold_fee(tournament, entrant)
            if not asks:
                drafts.drop(tournament)
            elif user.pk != tournament.organiser_id:
                organiser, subject = tournament.organiser_id, telling.asking(entrant)
                telling.tell(tournament, organiser, "asks", subject=subject, sender_id=user.pk)
    return tournament


@change.retried
def admit(tournament_id: str, user: User, entrant_id: int) -> Tournament:
    """From the next round on. It also takes back one who was withdrawn against their wish."""
    read = record.read(tournament_id)
    access.require_organiser(read.tournament, user, or_admin=True)
    access.require_running(read.tournament)
    entrant = _entrant(read.tournament, entrant_id)
    is_asking = entrant.state == Entry.ASKING
    may_return = entrant.exit in (Exit.ORGANISER, Exit.FORFEITS)
    if not (is_asking or may_return) or not entrant.user or not entrant.user.is_active:
        raise Conflict("not_asking", _("This person does not ask to be admitted."))
    if not read.has_main_round_left:
        raise _too_late()
    with change.changing_as_read(read.tournament) as tournament:
        number = len(read.rounds) + 1
        entrant.state, entrant.exit = Entry.IN, ""
        if is_asking:
            entrant.first_round = number
        entrant.save()
        drafts.drop(tournament)
        telling.settle(telling.asking(entrant))
        if entrant.user_id != user.pk:
            telling.tell(tournament, entrant.user_id, "admitted")
    return tournament


def leave(tournament_id: str, user: User, why: Exit = Exit.OWN_WISH) -> Tournament:
    entrant = change.fetch(tournament_id).entrants.filter(user=user).first()
    if entrant is None:
        raise Forbidden("not_entered", _("You do not take part in this tournament."))
    return _take_out(entrant, why)


def withdraw(tournament_id: str, user: User, entrant_id: int) -> Tournament:
    """By the organiser. It also turns down one who asks."""
    tournament = change.fetch(tournament_id)
    access.require_organiser(tournament, user, or_admin=True)
    entrant = _entrant(tournament, entrant_id)
    if tournament.started_at and entrant.state == Entry.IN and entrant.user_id != user.pk:
        access.require_impartial(tournament, user)  # Their fee would stay in the pot.
    return _take_out(entrant, Exit.OWN_WISH if entrant.user_id == user.pk else Exit.ORGANISER)


def _take_out(seen: Entrant, why: Exit) -> Tournament:
    """A game that has begun is played on. One that still waits for them is forfeited."""
    with transaction.atomic():
        store.lock_people([seen.user_id])
        with change.changing(seen.tournament_id) as tournament:
            access.require_unfinished(tournament)
            _strike(tournament, _entrant(tournament, seen.pk), why)
    waiting = Table.objects.filter(
        pairing__round__tournament=tournament,
        status=TableStatus.WAITING,
        players__user=seen.user_id,
    )
    if seen.user_id is not None:
        for table_id in waiting.values_list("id", flat=True):
            with suppress(Refused):
                leaving.get_up(table_id, seen.user_id)
    return tournament


def _strike(tournament: Tournament, entrant: Entrant, why: Exit) -> None:
    if entrant.state == Entry.WITHDRAWN:
        raise Conflict("withdrawn", _("This entry has been withdrawn already."))
    is_asking = entrant.state == Entry.ASKING
    has_no_trace = is_asking or tournament.status == Status.OPEN
    if why == Exit.ORGANISER:
        facts = {"fee": entrant.paid if has_no_trace else 0}
        telling.tell(tournament, entrant.user_id, "declined" if is_asking else "withdrawn", facts)
    if is_asking:
        telling.settle(telling.asking(entrant))
    else:
        drafts.drop(tournament)
    if has_no_trace:
        pot.return_fee(tournament, entrant)
        entrant.delete()
    else:
        entrant.state, entrant.exit = Entry.WITHDRAWN, why
        entrant.save()


def _require_may_join(tournament: Tournament, user: User | None) -> None:
    if user is None or not user.is_active:
        raise Forbidden("banned", _("This account cannot play."))
    access.require_unfinished(tournament)
    if known := tournament.entrants.filter(user=user).first():
        if known.state == Entry.WITHDRAWN:
            raise Conflict("withdrawn", _("This entry has been withdrawn already."))
        raise Conflict("joined_already", _("You have joined this tournament already."))
    if tournament.fee and (user.is_guest or user.is_bot):
        raise Forbidden("no_stakes", _("Guests and bots cannot play where there is an entry fee."))
    if tournament.is_duplicate and (user.is_guest or user.is_bot):
        # A private window or a program could look at the pile for somebody else.
        raise Forbidden("needs_account", _("Guests and bots cannot play a duplicate."))
    if tournament.deadline is not None and tournament.deadline <= clock.seconds():
        raise _too_late()
    if tournament.entrants.count() >= plans.MOST_ENTRANTS:
        raise Conflict("full", _("This tournament is full."))


def _too_late() -> Conflict:
    return Conflict("closed_to_entry", _("It is too late to enter this tournament."))


def _entrant(tournament: Tournament, entrant_id: int) -> Entrant:
    if entrant := tournament.entrants.filter(pk=entrant_id).first():
        return entrant
    raise NotFound("no_such_entrant", _("There is no such entrant."))
