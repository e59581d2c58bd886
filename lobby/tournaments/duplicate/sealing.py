"""Opening the tables of a duplicate that is over. At the deadline their seal ends by itself."""

from django.db import transaction
from django.db.models import F

from lobby import clock
from lobby.jobs import batches
from lobby.tables import kinds
from lobby.tables.core.change import changing
from lobby.tables.models import Table
from lobby.tournaments.duplicate.models import Deal
from lobby.tournaments.models import Status

OPENED_AT_ONCE = 100


def unseal(tournament_id: str) -> None:
    """Hold no lock. It may run twice."""
    now = clock.now()
    tables = Table.objects.filter(duplicate_attempt__deal__tournament=tournament_id).order_by("id")
    unfinished = list(tables.filter(ended_at=None).values_list("id", flat=True))
    for table_ids in batches.paced(unfinished, 5):
        for table_id in table_ids:
            with changing(table_id) as change:
                if not change.table.is_over:
                    change.table.kind, change.table.sealed_until = kinds.PRACTICE, None
    sealed = list(tables.filter(sealed_until__gt=now).values_list("id", flat=True))
    for table_ids in batches.paced(sealed, OPENED_AT_ONCE):
        # Past `Change`, since there may be a thousand. An open page notices the new revision.
        with transaction.atomic():
            batch = Table.objects.filter(pk__in=table_ids)
            list(batch.select_for_update(no_key=True).order_by("id").values_list("id"))
            batch.update(sealed_until=now, rev=F("rev") + 1)
    Deal.objects.filter(tournament=tournament_id).update(tables_sealed=False)


def unseal_overdue() -> None:
    """The scheduled job, for a process that died between the close and `unseal`."""
    over = (Status.FINISHED, Status.ABORTED)
    left = Deal.objects.filter(tables_sealed=True, tournament__status__in=over).order_by()
    for tournament_id in set(left.values_list("tournament", flat=True)):
        unseal(tournament_id)
