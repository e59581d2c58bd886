"""A duplicate's deals and everyone's scores, for its page. A fixed number of queries."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from lobby.accounts.models import User
from lobby.tournaments.duplicate.attempts import is_being_played
from lobby.tournaments.duplicate.models import Attempt, Deal, Duel
from lobby.tournaments.models import Entrant, Entry, Tournament
from lobby.tournaments.reading.overview import Overview


class Cell(NamedTuple):
    attempt: Attempt | None
    is_best: bool
    is_open_to_reader: bool


class Line(NamedTuple):
    entrant: Entrant
    is_reader: bool
    cells: list[Cell]


@dataclass(frozen=True)
class Scorecard:
    deals: list[Deal]
    lines: list[Line]
    comparable: list[int]  # the numbers of the deals that at least two have played

    @classmethod
    def of(cls, tournament: Tournament, reader_id: int | None) -> "Scorecard":
        deals = list(tournament.deals.all())
        entrants = tournament.entrants.exclude(state=Entry.ASKING).select_related("user")
        made = Attempt.objects.counted().filter(deal__tournament=tournament)
        attempts = {(it.deal_id, it.entrant_id): it for it in made}
        finished = [it for it in attempts.values() if it.is_finished]
        scores = {it.pk: [each.score for each in finished if each.deal_id == it.pk] for it in deals}
        best = {pk: max(reached) for pk, reached in scores.items() if len(reached) > 1}

        def line(entrant: Entrant) -> Line:
            is_reader = reader_id is not None and entrant.user_id == reader_id
            cells = []
            for deal in deals:
                attempt = attempts.get((deal.pk, entrant.pk))
                score = attempt.score if attempt and attempt.is_finished else None
                is_best = score is not None and score == best.get(deal.pk)
                cells.append(Cell(attempt, is_best, is_reader or tournament.is_over))
            return Line(entrant, is_reader, cells)

        comparable = [deal.number for deal in deals if tournament.is_over and deal.pk in best]
        return cls(deals, [line(entrant) for entrant in entrants.order_by("pk")], comparable)


def context(view: Overview, user: User | None) -> dict[str, Any]:
    """For `duplicate/deals.html`."""
    tournament = view.tournament
    may_send = user and user.pk == tournament.organiser_id and is_being_played(tournament)
    return {
        "card": Scorecard.of(tournament, user.pk if user else None),
        "duel": Duel.objects.filter(tournament=tournament).first() if may_send else None,
    }
