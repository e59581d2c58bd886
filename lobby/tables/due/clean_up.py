"""Removes tables that belong to nobody any more."""

from datetime import timedelta

from lobby import clock
from lobby.jobs import batches
from lobby.tables.models import Table, of_kind

# Longer than an offer lasts: a table's id is what keeps its secret from being used again.
OWNERLESS_TABLES_KEPT = timedelta(days=7)
DROPPED_AN_HOUR = 200


def drop_ownerless_tables() -> None:
    """Games against the computer whose guest has been cleaned up."""
    long_ago = clock.now() - OWNERLESS_TABLES_KEPT
    against_computers = of_kind(lambda kind: not kind.with_people and not kind.is_daily)
    ownerless = Table.objects.filter(against_computers, ended_at__lt=long_ago, players=None)
    batches.delete(ownerless.defer("state"), size=5, at_most=DROPPED_AN_HOUR)
