"""The scheduled job: rounds that start by themselves, closings, and errands that a crash left."""

import logging

from django.db.models import Max

from lobby import clock
from lobby.database import DatabaseDown
from lobby.jobs import uptime
from lobby.tables.models import Table
from lobby.tournaments.actions import closing, rounds
from lobby.tournaments.core import change, deadlines, errands, progress
from lobby.tournaments.core.record import Record
from lobby.tournaments.models import Tournament

logger = logging.getLogger(__name__)

# If a job fails or is killed, the tournament is due again after these seconds.
LEASE = 30.0
# Downtime of more than this, in the last hour of a duplicate, may have kept someone from playing.
HARMLESS_DOWNTIME = 600
LAST_HOUR = 3600


def run() -> None:
    overdue = Tournament.objects.filter(due_at__lte=clock.seconds()).order_by("due_at")
    for tournament_id, due_at in list(overdue.values_list("id", "due_at")):
        unclaimed = Tournament.objects.filter(pk=tournament_id, due_at=due_at)
        try:
            if unclaimed.update(due_at=clock.seconds() + LEASE):
                _meet(tournament_id)
        except DatabaseDown:
            raise
        except Exception:
            logger.exception("The job of tournament %s failed", tournament_id)


@change.retried
def _meet(tournament_id: str) -> None:
    read = Record(errands.run(tournament_id))
    tournament, step, now = read.tournament, progress.next_step(read), clock.seconds()
    if step.at is not None and step.at <= now:
        if step.action in ("pair", "start"):
            rounds.begin(read)
        elif step.code == "too_few" or (step.code == "deals_run" and _was_cut_short(tournament)):
            closing.abandon(tournament)
        else:
            closing.finish(read)
    elif not tournament.is_over and deadlines.idle_at(tournament) <= now:
        _call_off_if_idle(tournament, now)
    else:
        ahead = (moment for moment in deadlines.moments(tournament, now) if moment > now)
        unchanged = Tournament.objects.filter(pk=tournament.id, rev=tournament.rev)
        unchanged.update(due_at=min(ahead, default=None))


def _was_cut_short(duplicate: Tournament) -> bool:
    """Nobody loses a fee by an outage. The deadline cannot move, since the seals end with it."""
    if not duplicate.pot or duplicate.deadline is None:
        return False
    outages = uptime.outages(duplicate.deadline - LAST_HOUR, clock.seconds())
    down = sum(max(0, min(end, duplicate.deadline) - start) for start, end in outages)
    return down > HARMLESS_DOWNTIME


def _call_off_if_idle(read: Tournament, now: float) -> None:
    """A move is something that happens too, though it tells the tournament nothing."""
    tables = Table.objects.filter(pairing__round__tournament=read)
    read.active_at = max(read.active_at, tables.aggregate(at=Max("moved_at"))["at"] or 0)
    if deadlines.idle_at(read) <= now:
        closing.abandon(read)
    else:
        with change.changing_as_read(read) as tournament:
            tournament.active_at = read.active_at
