"""Ending a game that is stuck, and correcting a result."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.contract import ranks_of
from lobby.errors import Conflict, Invalid, NotFound
from lobby.tables.core import ending
from lobby.tables.core.change import changing
from lobby.tables.models import EndReason
from lobby.tournaments.core import access, change, drafts, plans, progress, record, telling
from lobby.tournaments.formats import knockout
from lobby.tournaments.models import Outcome, Pairing, Tournament

REASON_LENGTH = 200
HIGHEST_SCORE = 9999


def end_game(tournament_id: str, user: User, pairing_id: int) -> Tournament:
    """It is aborted, and so unplayed until a result is entered."""
    tournament = change.fetch(tournament_id)
    access.require_organiser(tournament, user, or_admin=True)
    access.require_unfinished(tournament)
    pairing = _pairing(tournament, pairing_id)
    if tournament.entrants.filter(pk__in=pairing.players, user=user).exists():
        access.require_impartial(tournament, user)
    if pairing.table_id is None:
        raise _not_running()
    with changing(pairing.table_id) as table_change:
        if table_change.table.is_over or table_change.table.settled:
            raise _not_running()
        table_change.log("abort")
        ending.call_off(table_change, EndReason.ORGANISER)
    return change.fetch(tournament_id)


@change.retried
def correct(
    tournament_id: str,
    user: User,
    pairing_id: int,
    reason: str,
    *,
    scores: Sequence[int] | None = None,
    winners: Collection[int] = (),
) -> Tournament:
    """With `scores` it was played, and the seats in `winners` come first whatever they scored.

    Without, it was not, and `winners` get 1 each. The table, points and ratings stay as they are.
    """
    read = record.read(tournament_id)
    access.require_organiser(read.tournament, user, or_admin=True)
    access.require_impartial(read.tournament, user)
    access.require_running(read.tournament)
    step = progress.next_step(read)
    if step.action == "close" and step.at is not None and step.at <= clock.seconds():
        raise Conflict("over", _("This tournament is over."))
    pairing = _pairing(read.tournament, pairing_id)
    if pairing.outcome in (Outcome.PENDING, Outcome.BYE):
        raise Conflict("no_result", _("Only a game that is over can be corrected."))
    reason = plans.line("reason", reason, REASON_LENGTH)
    before = {"outcome": pairing.outcome, "ranks": pairing.ranks, "scores": pairing.scores}
    _enter(pairing, scores, winners)
    _require_same_way_on(read, pairing)
    with change.changing_as_read(read.tournament) as tournament:
        pairing.save()
        by_admin = not access.is_organiser(tournament, user)
        pairing.corrections.create(by=user, by_admin=by_admin, reason=reason, before=before)
        drafts.drop(tournament)
        facts = {**telling.of_round(pairing.round), "reason": reason}
        for user_id in {read.entrants[pk].user_id for pk in pairing.players} - {user.pk}:
            telling.tell(tournament, user_id, "corrected", facts)
    return tournament


def _enter(pairing: Pairing, scores: Sequence[int] | None, winners: Collection[int]) -> None:
    seats = range(len(pairing.players))
    if not set(winners) <= set(seats):
        raise Invalid("bad_result", _("A winner must be one of this game’s players."))
    pairing.outcome, pairing.gone, pairing.absent = Outcome.ENTERED, [], []
    if scores is None:
        if len(set(winners)) > 1:
            raise Invalid("bad_result", _("A game that was not played has at most one winner."))
        pairing.ranks, pairing.scores = [1 if seat in winners else 2 for seat in seats], None
        return
    if len(scores) != len(seats) or any(abs(score) > HIGHEST_SCORE for score in scores):
        message = _("Give each player a score of at most %(most)d.") % {"most": HIGHEST_SCORE}
        raise Invalid("bad_result", message)
    pairing.scores = list(scores)
    pairing.ranks = ranks_of([(1, 0) if it in winners else (0, scores[it]) for it in seats])
    if len(seats) == 2 and len(set(winners)) == 1:
        # A loser who is ahead has lost early, which never counts in their favour.
        pairing.gone = [it for it in seats if it not in winners and scores[it] > min(scores)]


def _require_same_way_on(read: record.Record, corrected: Pairing) -> None:
    if corrected.round.is_final and corrected.round.number < len(read.rounds):
        games = [read.games[corrected.pk], record.game_of(corrected)]
        if len(knockout.winners(games, read.tournament.finalists)) > 1:
            message = _("The final has gone on, so this game’s winner cannot change any more.")
            raise Conflict("final_went_on", message)


def _pairing(tournament: Tournament, pairing_id: int) -> Pairing:
    started = Pairing.objects.filter(round__tournament=tournament, round__started_at__isnull=False)
    if pairing := started.filter(pk=pairing_id).select_related("round").first():
        return pairing
    raise NotFound("no_such_game", _("This tournament has no such game."))


def _not_running() -> Conflict:
    return Conflict("over", _("This game is over."))
