"""Duplicates in this process."""

from lobby import clock
from lobby.accounts.models import Friendship
from lobby.tables.core.setup import Setup
from lobby.tournaments.actions import entering, founding, rounds
from lobby.tournaments.core.plans import Plan
from lobby.tournaments.reading import overview
from tests.tables.helpers import At, run_what_is_due

DAY = 86400


def duplicate(organiser, *entrants, deals=1, game="tiny", level=None, fee=0):
    """The id of one that runs for three days."""
    table = Setup(game, "computer", level=level)
    plan = Plan("Cup", table, "duplicate", rounds=deals, days=3, fee=fee)
    tournament = founding.create(organiser, plan)
    for user in entrants:
        entering.join(tournament.id, user)
    rounds.start(tournament.id, organiser)
    return tournament.id


def begin(tournament_id, user):
    return At(rounds.play(tournament_id, user))


def finish(tournament_id, user, move=None):
    at = begin(tournament_id, user)
    while not at.table.is_over:
        at.move(move)
        run_what_is_due()
    return at


def standings(tournament_id):
    lines = overview.of(tournament_id).standings
    return {line.name: (line.rank, line.wins, line.difference) for line in lines}


def befriend(one, *others):
    for other in others:
        Friendship.objects.create(asker=one, asked=other, accepted_at=clock.now())
