"""What the tournament engine asks of a duplicate."""

from functools import partial

from django.db import transaction

from lobby import deal as dealing
from lobby.accounts.models import User
from lobby.tables.models import Table
from lobby.tournaments.core import deals
from lobby.tournaments.duplicate import attempts, notices, sealing
from lobby.tournaments.duplicate.models import Attempt, Deal, Outcome
from lobby.tournaments.models import Tournament


class Dealer:
    def draw(self, tournament: Tournament) -> None:
        Deal.objects.bulk_create(
            Deal(tournament=tournament, number=number, secret=dealing.new_secret().hex())
            for number in range(1, tournament.rounds + 1)
        )

    def play(self, tournament: Tournament, user: User) -> Table:
        return attempts.play(tournament.id, user)

    def attempts(self, tournament: Tournament) -> list[list[deals.Attempt]]:
        if tournament.started_at is None:
            return []
        by_deal: list[list[deals.Attempt]] = [[] for _deal in range(tournament.rounds)]
        made = Attempt.objects.counted().filter(deal__tournament=tournament).order_by("entrant")
        columns = ("deal__number", "entrant", "table", "outcome", "score")
        for number, entrant_id, table_id, outcome, score in made.values_list(*columns):
            booked = None if outcome == Outcome.OPEN else score
            by_deal[number - 1].append(deals.Attempt(entrant_id, table_id, booked))
        return by_deal

    def close(self, tournament: Tournament) -> None:
        unfinished = Attempt.objects.filter(deal__tournament=tournament, outcome=Outcome.OPEN)
        unfinished.update(outcome=Outcome.TOO_LATE)
        notices.settle_all(tournament)
        # Tables are locked before tournaments.
        transaction.on_commit(partial(sealing.unseal, tournament.id), robust=True)
