"""How a table's fate becomes a pairing's outcome. The caller has locked the tournament."""

from collections.abc import Sequence

from lobby import clock
from lobby.tables.core.results import scores_now
from lobby.tables.models import EndReason, Status, Table
from lobby.tournaments.core import telling
from lobby.tournaments.models import Entrant, Entry, Exit, Outcome, Pairing, Tournament


def follow(tournament: Tournament, pairing: Pairing, table: Table) -> None:
    """The table has lost a seat, started, or been decided. Whoever has no seat has forfeited."""
    goes_on = not table.is_over and not table.settled
    if goes_on or table.end_reason == EndReason.NO_SHOW:
        users = dict(Entrant.objects.filter(pk__in=pairing.players).values_list("pk", "user"))
        missing = [n for n, pk in enumerate(pairing.players) if not table.seat_of(users[pk])]
        note_absent(tournament, pairing, missing)
    if goes_on:
        pairing.save()
    elif table.end_reason == EndReason.NO_SHOW:
        conclude_unplayed(tournament, pairing, Outcome.FORFEIT)
    elif table.status == Status.ABORTED:
        conclude(tournament, pairing, Outcome.ABORTED)
    else:
        _take_result(pairing, table)
        conclude(tournament, pairing, Outcome.PLAYED)


def note_absent(tournament: Tournament, pairing: Pairing, seats: Sequence[int]) -> None:
    """Whoever forfeited the round before too is withdrawn."""
    new = [pairing.players[seat] for seat in seats if seat not in pairing.absent]
    pairing.absent = list(seats)
    if not new or tournament.is_over:
        return
    number = pairing.round.number
    before = Pairing.objects.filter(round__tournament=tournament, round__number=number - 1)
    repeaters = {it.players[seat] for it in before.exclude(absent=[]) for seat in it.absent}
    for entrant in Entrant.objects.filter(pk__in=new, state=Entry.IN):
        if entrant.pk in repeaters:
            entrant.state, entrant.exit = Entry.WITHDRAWN, Exit.FORFEITS
            entrant.save()
        cause = "dropped" if entrant.pk in repeaters else "forfeit"
        telling.tell(tournament, entrant.user_id, cause, telling.of_round(pairing.round))


def conclude_unplayed(tournament: Tournament, pairing: Pairing, outcome: Outcome) -> None:
    """Whoever is not absent gets the win."""
    pairing.ranks = [1 + (seat in pairing.absent) for seat in range(len(pairing.players))]
    conclude(tournament, pairing, outcome)


def conclude(tournament: Tournament, pairing: Pairing, outcome: Outcome) -> None:
    pairing.outcome = outcome
    pairing.save()
    others = Pairing.objects.filter(round=pairing.round_id, outcome=Outcome.PENDING)
    if not tournament.is_over and not others.exists():
        tournament.resting_since = clock.seconds()
        facts, subject = telling.of_round(pairing.round), telling.steering(tournament)
        telling.tell(tournament, tournament.organiser_id, "round_over", facts, subject=subject)


def _take_result(pairing: Pairing, table: Table) -> None:
    """A game with one person left is decided, whether or not they play it to its end."""
    if table.result:
        ranks, scores = table.result["ranks"], table.result["scores"]
    else:
        ranks, scores = [1 + it.is_out for it in table.seats], scores_now(table)
    count = len(pairing.players)
    pairing.ranks, pairing.scores = [count] * count, [0] * count
    present = [seat for seat in range(count) if seat not in pairing.absent]
    # By place, not by user: a guest's account may have gone since the start.
    for index, seat in enumerate(present):
        pairing.ranks[seat], pairing.scores[seat] = ranks[index], scores[index]
    pairing.gone = [seat for index, seat in enumerate(present) if table.seats[index].is_out]
