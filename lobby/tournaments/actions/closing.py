"""The end of a tournament: closed with its prizes, or called off with its fees returned."""

from django.db import connection

from lobby import clock
from lobby.accounts.models import User
from lobby.tournaments.core import access, change, deals, drafts, errands, progress, record, telling
from lobby.tournaments.core.record import Record
from lobby.tournaments.models import Entrant, Status, Tournament


@change.retried
def close(tournament_id: str, user: User) -> Tournament:
    read = record.read(tournament_id)
    access.require_organiser(read.tournament, user, or_admin=True)
    step = progress.next_step(read)
    if step.action != "close":
        raise progress.refusal(step)
    return finish(read)


@change.retried
def call_off(tournament_id: str, user: User) -> Tournament:
    """Once it has started, nobody who plays for the pot can get their fee back this way."""
    tournament = change.fetch(tournament_id)
    access.require_organiser(tournament, user, or_admin=True)
    access.require_unfinished(tournament)
    if tournament.started_at and tournament.entrants.exclude(user=user).exists():
        access.require_impartial(tournament, user)
    return abandon(tournament)


def finish(read: Record) -> Tournament:
    """One transaction fixes ranks and prizes. Errands then pay them."""
    # Only a duplicate's end changes its scores. Other standings are worked out with no lock held.
    ranked = None if read.tournament.is_duplicate else _ranked(read)
    with change.changing_as_read(read.tournament) as tournament:
        _end(tournament, Status.FINISHED)
        _store(ranked or _ranked(Record(tournament)))
    return errands.run(tournament.id)


def abandon(read: Tournament) -> Tournament:
    with change.changing_as_read(read) as tournament:
        _end(tournament, Status.ABORTED)
    return errands.run(tournament.id)


def _ranked(read: Record) -> list[tuple[int, int, int]]:
    return [(it.rank, read.prizes.get(it.player, 0), it.player) for it in read.standings]


def _store(ranked: list[tuple[int, int, int]]) -> None:
    """By hand, since the ORM would hold the lock for long while it builds a `bulk_update`."""
    sql = f'UPDATE {Entrant._meta.db_table} SET "rank" = %s, prize = %s WHERE id = %s'
    with connection.cursor() as cursor:
        cursor.executemany(sql, ranked)


def _end(tournament: Tournament, status: Status) -> None:
    tournament.status, tournament.ended_at, tournament.has_errands = status, clock.now(), True
    drafts.drop(tournament)
    telling.settle(telling.steering(tournament))
    if tournament.is_duplicate:
        deals.dealer().close(tournament)
