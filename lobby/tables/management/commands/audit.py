from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection, transaction

from lobby.database import DatabaseDown
from lobby.tables.models import Table
from lobby.tables.reading import audit
from lobby.taler import audit as ledger_audit
from lobby.taler.models import Transfer


class Command(BaseCommand):
    help = "Checks the ledger, and that every table's moves replay to its state."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            found = _ledger_mismatches()
            for table in Table.objects.iterator(chunk_size=200):
                found += [f"table {table.id}: {fault}" for fault in audit.mismatches(table)]
        except DatabaseDown as error:
            raise CommandError(f"The database cannot be read: {error}") from error
        for line in found:
            self.stdout.write(line)
        if found:
            raise CommandError(f"Mismatches: {len(found)}.")
        tables, transfers = Table.objects.count(), Transfer.objects.count()
        self.stdout.write(f"All is in order. Tables: {tables}. Transfers: {transfers}.")


def _ledger_mismatches() -> list[str]:
    """Reads one moment's picture, so that the site may go on running."""
    is_outermost = not connection.in_atomic_block
    with transaction.atomic():
        if connection.vendor == "postgresql" and is_outermost:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        pots = dict(Table.objects.filter(pot__gt=0).values_list("id", "pot"))
        return list(ledger_audit.mismatches(pots))
