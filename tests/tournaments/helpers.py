"""Tournaments in this process, run through the actions that pages and the API call."""

from lobby.accounts.models import User
from lobby.inbox import wording
from lobby.inbox.models import Kind, Notice
from lobby.tables.actions.resigning import resign
from lobby.tables.core import store
from lobby.tables.core.setup import Setup
from lobby.tournaments import due
from lobby.tournaments.actions import entering, founding, rounds
from lobby.tournaments.core import change
from lobby.tournaments.core.plans import Plan
from lobby.tournaments.reading import overview, steps
from tests.tables.helpers import At, people, person, run_what_is_due

MINUTE, DAY = 60, 86_400


def plan(format="swiss", seats=2, table=None, name="Cup", **fields):
    setup = Setup("tiny", "people", {"players": seats, "short": True}, **table or {})
    return Plan(name, setup, format, **fields)


def run_jobs():
    run_what_is_due()
    due.run()


def told(user):
    """The texts of their tournament notices, the oldest first."""
    own = Notice.objects.filter(user=user, kind=Kind.TOURNAMENT).order_by("pk")
    return [wording.of(notice).text for notice in own]


class Cup:
    """An organiser who does not play, and `players` who have joined. All is read afresh."""

    def __init__(self, count=4, **settings):
        self.organiser, self.players = person(), people(count)
        self.id = founding.create(self.organiser, plan(**settings)).id
        for player in self.players:
            entering.join(self.id, player)

    @property
    def tournament(self):
        return change.fetch(self.id)

    @property
    def view(self):
        return overview.of(self.id)

    @property
    def step(self):
        return steps.for_organiser(self.view)

    @property
    def games(self):
        """Those of the latest round, without its byes."""
        return [game for game in self.view.rounds[-1].games if not game.is_bye]

    @property
    def wins(self):
        return {line.entrant.user: line.wins for line in self.view.standings}

    def entrant(self, user):
        return self.view.entrant_of(user.pk)

    def step_of(self, user):
        return steps.for_player(self.view, user)

    def next(self):
        return rounds.advance(self.id, self.organiser)

    def game_of(self, user):
        return next(game for game in self.games if user in users(game))

    def play_round(self, better=lambda user: -user.pk):
        """At each table of two the better one wins, since the other resigns."""
        for game in self.games:
            if not game.is_over:
                resign(begin(game).id, min(users(game), key=better).pk)

    def play_all_rounds(self):
        while self.step.action != "close":
            assert self.next().status == "running"
            self.play_round()


def users(game):
    return [User.objects.get(pk=entrant.user_id) for entrant in game.entrants]


def table_of(game):
    return At(store.fetch(game.table_id))


def begin(game):
    """Its people come."""
    at = table_of(game)
    at.connect(*users(game))
    run_what_is_due()
    return at
