"""Removes tables that belong to nobody any more."""

from datetime import timedelta

from django.db import transaction

from lobby import clock
from lobby.tables.models import Mode, Table

# Longer than an offer lasts: a table's id is what keeps its secret from being used again.
OWNERLESS_TABLES_KEPT = timedelta(days=7)


@transaction.atomic
def drop_ownerless_tables() -> None:
    """Games against the computer whose guest has been cleaned up."""
    long_ago = clock.now() - OWNERLESS_TABLES_KEPT
    ownerless = Table.objects.filter(mode=Mode.COMPUTER, ended_at__lt=long_ago, players=None)
    Table.objects.filter(pk__in=list(ownerless.values_list("pk", flat=True)[:200])).delete()
