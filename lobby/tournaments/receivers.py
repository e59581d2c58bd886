from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.dispatch import receiver

from lobby.accounts import signals as accounts
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.tables import kinds
from lobby.tables import signals as tables
from lobby.tables.models import Table
from lobby.taler import audit as ledger_audit
from lobby.tournaments.actions import parting
from lobby.tournaments.core import change, results, telling
from lobby.tournaments.models import Entrant, Outcome, Pairing, Tournament
from lobby.tournaments.reading import audit, export


@receiver(tables.table_changed)
def follow_table(table: Table, before: Json, **_: Any) -> None:
    if before.keys() & {"status", "settled", "size"} and table.kind is kinds.TOURNAMENT:
        # The table's lock keeps a pending pairing as it is.
        pending = Pairing.objects.filter(table=table, outcome=Outcome.PENDING)
        if pairing := pending.select_related("round").first():
            with change.changing(pairing.round.tournament_id) as tournament:
                results.follow(tournament, pairing, table)
                if table.state or table.is_over:
                    telling.settle(table.id)


@receiver(accounts.renamed)
@receiver(accounts.deleting)
def show_new_name(user: User, **_: Any) -> None:
    """Pages compare revisions."""
    entered = Entrant.objects.filter(user=user).values("tournament")
    theirs = Tournament.objects.filter(Q(pk__in=entered) | Q(organiser=user))
    for tournament_id in theirs.values_list("id", flat=True):
        stale = Tournament.objects.filter(pk=tournament_id)
        transaction.on_commit(partial(stale.update, rev=F("rev") + 1))


@receiver(accounts.banned)
def part_with_banned(user: User, **_: Any) -> None:
    transaction.on_commit(partial(parting.part, user))


@receiver(accounts.leaving)
def part_with_account(user: User, **_: Any) -> None:
    parting.part(user)
    parting.forget(user)


@receiver(accounts.exporting)
def export_tournaments(user: User, **_: Any) -> Json:
    return {"tournaments": export.of(user.pk)}


@receiver(ledger_audit.auditing)
def audit_pots(**_: Any) -> ledger_audit.Claims:
    return audit.claims()
