from typing import Any

from django.db.models import F
from django.dispatch import receiver

from lobby.accounts import signals as accounts
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.tables import signals as tables
from lobby.tables.models import Table
from lobby.tournaments import signals as tournaments
from lobby.tournaments.duplicate import attempts, notices
from lobby.tournaments.duplicate.models import Attempt
from lobby.tournaments.models import Tournament


@receiver(tables.table_ended)
def book_attempt(table: Table, **_: Any) -> None:
    if table.kind.is_duplicate:
        attempts.book(table)


@receiver(tournaments.tournament_changed)
def settle_invitations(tournament: Tournament, **_: Any) -> None:
    if tournament.is_duplicate:
        notices.settle_answered(tournament)


@receiver(accounts.exporting)
def export_attempts(user: User, **_: Any) -> Json:
    own = Attempt.objects.filter(entrant__user=user).order_by("pk")
    columns = {"tournament": F("deal__tournament"), "number": F("deal__number")}
    return {"duplicate_attempts": list(own.values("table", "outcome", "score", **columns))}
