"""Pairing a round, swapping its pairings, starting it, and finding your table in it."""

from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden, Invalid
from lobby.tables.core import store
from lobby.tables.core.time_controls import DAY
from lobby.tables.models import Table
from lobby.tournaments.actions import closing
from lobby.tournaments.core import access, change, deals, drafts, errands, progress, telling
from lobby.tournaments.core.record import Record
from lobby.tournaments.formats import round_robin
from lobby.tournaments.models import Entry, Format, Pairing, Status, Tournament


@change.retried
def pair(tournament_id: str, user: User, number: int | None = None) -> Tournament:
    """Drafts the next round, unless there is a draft. `number` is the round that was meant."""
    read = _steered(tournament_id, user)
    _require_round(read, number)
    if read.draft or read.tournament.is_duplicate:
        return read.tournament
    seatings = drafts.seatings(read)
    with change.changing_as_read(read.tournament) as tournament:
        drafts.store(read, seatings)
    return tournament


@change.retried
def swap(tournament_id: str, user: User, one: int, other: int) -> Tournament:
    """Two entrants change places in the draft. At one table, that changes who starts."""
    read = _steered(tournament_id, user)
    if read.draft is None:
        raise Conflict("no_draft", _("Pairings can be swapped only before their round starts."))
    if read.draft.is_final:
        raise Conflict("no_swap", _("The standings decide the pairings of the final."))
    touched = [it for it in read.pairings[read.draft.pk] if {one, other} & {*it.players}]
    if one == other or not {one, other} <= {player for it in touched for player in it.players}:
        raise Invalid("no_such_entrant", _("Choose two people of this round."))
    for pairing in touched:
        pairing.players = [{one: other, other: one}.get(it, it) for it in pairing.players]
    if read.tournament.format == Format.ROUND_ROBIN:
        _require_owed(read, touched)
    with change.changing_as_read(read.tournament) as tournament:
        Pairing.objects.bulk_update(touched, ["players"])
    return tournament


@change.retried
def start(tournament_id: str, user: User, number: int | None = None) -> Tournament:
    """Starts the draft, or pairs and starts at once. `number` is the round that was meant."""
    return begin(_steered(tournament_id, user), number)


@change.retried
def advance(tournament_id: str, user: User) -> Tournament:
    """Starts the next round or, after the last one, closes the tournament."""
    read = _steered(tournament_id, user)
    return closing.finish(read) if progress.next_step(read).action == "close" else begin(read)


def begin(read: Record, number: int | None = None) -> Tournament:
    """One transaction decides that the round has started. Errands then open its tables."""
    _require_round(read, number)
    is_duplicate = read.tournament.is_duplicate
    seatings = [] if read.draft or is_duplicate else drafts.seatings(read)
    finalists = [] if read.has_main_round_left else drafts.finalists(read)
    with change.changing_as_read(read.tournament) as tournament:
        now = clock.now()
        tournament.status, tournament.started_at = Status.RUNNING, tournament.started_at or now
        tournament.has_errands, tournament.resting_since = True, None
        if is_duplicate:
            tournament.deadline = now.timestamp() + tournament.days * DAY
            deals.dealer().draw(tournament)
        else:
            draft = read.draft or drafts.store(read, seatings)
            draft.started_at = now
            draft.save()
            tournament.finalists = finalists
            tournament.rounds = tournament.rounds or read.main_rounds
        telling.settle(telling.steering(tournament))
    return errands.run(tournament.id)


def play(tournament_id: str, user: User) -> Table:
    """Your table of this round, or of your next deal."""
    tournament = change.fetch(tournament_id)
    entrant = tournament.entrants.filter(user=user).exclude(state=Entry.ASKING).first()
    if entrant is None:
        raise Forbidden("not_entered", _("You do not take part in this tournament."))
    access.require_running(tournament)
    if tournament.is_duplicate:
        return deals.dealer().play(tournament, user)
    latest = tournament.round_set.exclude(started_at=None).latest("number")
    own = next((it for it in latest.pairings.all() if entrant.pk in it.players), None)
    if own and not own.table_id and not own.outcome:
        errands.run(tournament.id)
        own.refresh_from_db()
    if own is None or own.table_id is None:
        raise Conflict("no_game", _("You have no game in this round."))
    telling.settle(own.table_id, user.pk)
    return store.fetch(own.table_id)


def _steered(tournament_id: str, user: User) -> Record:
    tournament = change.fetch(tournament_id)
    access.require_organiser(tournament, user)
    return Record(tournament)


def _require_round(read: Record, number: int | None) -> None:
    step = progress.next_step(read)
    if step.action not in ("pair", "start"):
        raise progress.refusal(step)
    if number not in (None, step.round):
        message = _("Round %(round)d comes next.") % {"round": step.round}
        raise Conflict("wrong_round", message)


def _require_owed(read: Record, pairings: list[Pairing]) -> None:
    owed = set(map(frozenset, round_robin.owed(read.field, read.results())))
    if any(frozenset(it.players) not in owed for it in pairings if len(it.players) > 1):
        raise Conflict("no_swap", _("That would pair people who have met already."))
