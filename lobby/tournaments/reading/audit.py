"""Checks each tournament's fees, prizes and pot against each other and the ledger."""

from collections import Counter
from collections.abc import Iterator

from lobby.taler import ledger
from lobby.taler.audit import Claims
from lobby.taler.models import Kind, Transfer
from lobby.tournaments.core import pot
from lobby.tournaments.models import Entrant, Entry, Status, Tournament


def claims() -> Claims:
    pots = dict(Tournament.objects.filter(pot__gt=0).values_list("id", "pot"))
    return Claims({ledger.tournament(pk): held for pk, held in pots.items()}, [*_mismatches(pots)])


def _mismatches(pots: dict[str, int]) -> Iterator[str]:
    transfers = Transfer.objects.filter(kind__in=[Kind.FEE, Kind.FEE_BACK, Kind.PRIZE])
    booked = dict(transfers.values_list("key", "amount"))
    owed: Counter[str] = Counter()
    unshared: Counter[str] = Counter()
    paying = Entrant.objects.exclude(paid=0, prize=0).select_related("tournament")
    for entrant in paying.iterator():
        tournament = entrant.tournament
        is_paid_out = tournament.is_over and entrant.told == tournament.status
        is_ranked = tournament.status == Status.FINISHED and entrant.state != Entry.ASKING
        expected = {
            Kind.FEE: entrant.paid,
            Kind.FEE_BACK: entrant.paid if is_paid_out and not is_ranked else 0,
            Kind.PRIZE: entrant.prize if is_paid_out else 0,
        }
        for kind, amount in expected.items():
            if (found := booked.get(key := pot.key(kind, entrant), 0)) != amount:
                yield f"{key} should be {amount}, but the ledger says {found}"
        if not is_paid_out:
            owed[tournament.id] += entrant.prize if is_ranked else entrant.paid
        if is_ranked:
            unshared[tournament.id] += entrant.paid - entrant.prize
    for pk in sorted(pots.keys() | owed.keys()):
        if pots.get(pk, 0) != owed[pk]:
            yield f"{ledger.tournament(pk)} holds {pots.get(pk, 0)}, but owes {owed[pk]}"
    for pk, rest in sorted(unshared.items()):
        if rest:
            yield f"the fees and prizes of {ledger.tournament(pk)} differ by {rest}"
