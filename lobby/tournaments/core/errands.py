"""What follows from a decision, and is too much for its transaction: a round's tables, prizes,
refunds and notices. Each batch is small and done once, so anyone may run what a crash has left.
"""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet

from lobby.accounts.models import User
from lobby.jobs import batches
from lobby.tables import kinds
from lobby.tables.actions import aborting, opening
from lobby.tables.core import setup, store
from lobby.tables.models import EndReason, Table
from lobby.tables.models import Status as TableStatus
from lobby.tournaments.core import change, pot, results, telling
from lobby.tournaments.models import Entrant, Entry, Outcome, Pairing, Status, Tournament

# Each batch holds SQLite's write lock for about 25 ms.
TABLES_AT_ONCE = 3
PEOPLE_AT_ONCE = 8


def run(tournament_id: str) -> Tournament:
    """Hold no lock."""
    tournament = change.fetch(tournament_id)
    if not tournament.has_errands:
        return tournament
    users = dict(tournament.entrants.values_list("pk", "user"))
    for pairings in batches.paced(list(_unopened(tournament)), TABLES_AT_ONCE):
        _open_all(tournament.id, pairings, [users.get(pk) for it in pairings for pk in it.players])
    for entrants in batches.paced(list(_untold(tournament)), PEOPLE_AT_ONCE):
        _tell_all(tournament.id, entrants)
    if tournament.is_over:
        _close_waiting_tables(tournament)
    with change.changing(tournament.id, is_activity=False) as latest:
        # Another decision since is seen to by whoever made it.
        if latest.status == tournament.status:
            latest.has_errands = _unopened(latest).exists() or _untold(latest).exists()
    return latest


def _unopened(tournament: Tournament) -> QuerySet[Pairing]:
    started = Pairing.objects.filter(round__tournament=tournament, round__started_at__isnull=False)
    return started.filter(table=None, outcome=Outcome.PENDING).order_by("number")


def _untold(tournament: Tournament) -> QuerySet[Entrant]:
    """Everyone hears of the end, and of a duplicate's start, which opens no tables."""
    if not tournament.is_over and not tournament.is_duplicate:
        return Entrant.objects.none()
    return tournament.entrants.exclude(told=tournament.status).order_by("pk")


@transaction.atomic
def _open_all(tournament_id: str, seen: Sequence[Pairing], users: Sequence[int | None]) -> None:
    people = store.lock_people(users)
    with change.changing(tournament_id, is_activity=False) as tournament:
        pairings = list(
            _unopened(tournament).filter(pk__in=[it.pk for it in seen]).select_related("round")
        )
        players = [pk for it in pairings for pk in it.players]
        entrants = Entrant.objects.filter(pk__in=players, state=Entry.IN)
        coming = {it.pk: people[it.user_id] for it in entrants if it.user_id in people}
        for pairing in pairings:
            _open(tournament, pairing, coming)


def _open(tournament: Tournament, pairing: Pairing, coming: dict[int, User]) -> None:
    seated = [coming[pk] for pk in pairing.players if pk in coming]
    facts = telling.of_round(pairing.round)
    pairing.absent = [seat for seat, pk in enumerate(pairing.players) if pk not in coming]
    if tournament.is_over:
        results.conclude(tournament, pairing, Outcome.ABORTED)
    elif len(seated) < 2:
        outcome = Outcome.BYE if len(pairing.players) == 1 else Outcome.FORFEIT
        results.conclude_unplayed(tournament, pairing, outcome)
        for user in seated:
            telling.tell(tournament, user.pk, "bye", facts)
    else:
        table = setup.draft(tournament.setup)
        table.kind, table.size = kinds.TOURNAMENT, len(seated)
        pairing.table = opening.create(table, None, seated=seated)
        pairing.save(update_fields=["table", "absent"])
        for user in seated:
            telling.tell(tournament, user, "round", facts, table_id=table.id)


@transaction.atomic
def _tell_all(tournament_id: str, seen: Sequence[Entrant]) -> None:
    store.lock_people(it.user_id for it in seen)
    with change.changing(tournament_id, is_activity=False) as tournament:
        for entrant in _untold(tournament).filter(pk__in=[it.pk for it in seen]):
            entrant.told = tournament.status
            entrant.save(update_fields=["told"])
            _tell(tournament, entrant)


def _tell(tournament: Tournament, entrant: Entrant) -> None:
    if not tournament.is_over:
        if entrant.user_id != tournament.organiser_id:
            telling.tell(tournament, entrant.user_id, "begun", {"until": tournament.deadline})
    elif entrant.state == Entry.ASKING:
        pot.return_fee(tournament, entrant)
        telling.settle(telling.asking(entrant))
        telling.tell(tournament, entrant.user_id, "declined", {"fee": entrant.paid})
        entrant.delete()
    elif tournament.status == Status.ABORTED:
        pot.return_fee(tournament, entrant)
        telling.tell(tournament, entrant.user_id, "called_off", {"fee": entrant.paid})
    else:
        pot.pay_prize(tournament, entrant)
        facts = {"rank": entrant.rank, "prize": entrant.prize}
        telling.tell(tournament, entrant.user_id, "finished", facts)


def _close_waiting_tables(tournament: Tournament) -> None:
    """Games that have begun are played on, as games of their own."""
    waiting = Table.objects.filter(
        pairing__round__tournament=tournament, status=TableStatus.WAITING
    )
    for table_ids in batches.paced(list(waiting.values_list("id", flat=True)), TABLES_AT_ONCE):
        for table_id in table_ids:
            aborting.abort_if_waiting(table_id, EndReason.ORGANISER)
