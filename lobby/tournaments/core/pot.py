"""Taler into and out of a tournament's pot. The caller has locked the person and the tournament."""

from lobby.taler import ledger
from lobby.taler.models import Kind
from lobby.tournaments.models import Entrant, Tournament


def key(kind: Kind, entrant: Entrant) -> str:
    return f"{kind}:{entrant.tournament_id}:{entrant.pk}"


def hold_fee(tournament: Tournament, entrant: Entrant) -> None:
    """Raises `Invalid` if it cannot be paid."""
    if entrant.paid:
        pot = ledger.tournament(tournament.id)
        ledger.transfer(key(Kind.FEE, entrant), Kind.FEE, _account(entrant), pot, entrant.paid)
        tournament.pot += entrant.paid


def return_fee(tournament: Tournament, entrant: Entrant) -> None:
    _pay(tournament, entrant, Kind.FEE_BACK, entrant.paid)


def pay_prize(tournament: Tournament, entrant: Entrant) -> None:
    _pay(tournament, entrant, Kind.PRIZE, entrant.prize)


def _pay(tournament: Tournament, entrant: Entrant, kind: Kind, amount: int) -> None:
    if amount:
        pot = ledger.tournament(tournament.id)
        ledger.transfer(key(kind, entrant), kind, pot, _account(entrant), amount)
        tournament.pot -= amount


def _account(entrant: Entrant) -> str:
    assert entrant.user_id is not None  # Only guests' rows are deleted, and they pay no fee.
    return ledger.player(entrant.user_id)
