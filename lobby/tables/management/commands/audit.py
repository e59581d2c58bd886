import os
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from lobby.database import DatabaseDown
from lobby.tables.management import audit_pool
from lobby.tables.models import Table
from lobby.tables.reading import audit, fingerprints, snapshot
from lobby.taler import audit as ledger_audit
from lobby.taler.models import Transfer

TABLES_A_BATCH = 50
# A process takes a second to start, which fewer tables than this do not repay.
TABLES_A_PROCESS = 500
SECONDS_BETWEEN_REPORTS = 5


class Command(BaseCommand):
    help = "Checks the ledger, and that every table's moves replay to its state."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--since",
            type=date.fromisoformat,
            metavar="YYYY-MM-DD",
            help="replay only tables that have ended since this day, or not yet",
        )
        parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
        parser.add_argument(
            "--afresh",
            action="store_true",
            help="also replay tables that are unchanged since an audit found them in order",
        )

    def handle(
        self, *args: Any, since: date | None = None, jobs: int | None = None, **options: Any
    ) -> None:
        if jobs is not None and jobs < 1:
            raise CommandError("--jobs takes 1 or more.")
        self.shows_progress = options.get("verbosity", 1) > 0
        known = fingerprints.load()
        try:
            ids = _table_ids(since)
            if options.get("afresh"):
                known |= dict.fromkeys(ids, "")
            found = self._write(_ledger_mismatches())
            found += sum(map(self._write, self._table_mismatches(ids, known, jobs)))
            transfers = Transfer.objects.count()
        except DatabaseDown as error:
            raise CommandError(f"The database cannot be read: {error}") from error
        finally:
            # Also after Ctrl-C, so that the next audit need not begin again.
            fingerprints.store(known)
        if found:
            raise CommandError(f"Mismatches: {found}.")
        tables = f"Tables since {since}" if since else "Tables"
        self.stdout.write(f"All is in order. {tables}: {len(ids)}. Transfers: {transfers}.")

    def _write(self, mismatches: list[str]) -> int:
        for line in mismatches:
            self.stdout.write(line)
        return len(mismatches)

    def _table_mismatches(
        self, ids: list[str], known: dict[str, str], jobs: int | None
    ) -> Iterator[list[str]]:
        batches = [
            {it: known.get(it, "") for it in ids[at : at + TABLES_A_BATCH]}
            for at in range(0, len(ids), TABLES_A_BATCH)
        ]
        jobs = jobs or max(1, min(os.cpu_count() or 1, len(ids) // TABLES_A_PROCESS))
        began = reported = time.monotonic()
        done = 0
        results = audit_pool.results(audit.check, batches, jobs)
        for batch, findings in zip(batches, results, strict=True):
            known.update(findings.sound)
            yield findings.mismatches
            done, now = done + len(batch), time.monotonic()
            if self.shows_progress and now - reported >= SECONDS_BETWEEN_REPORTS:
                reported = now
                left = timedelta(seconds=round((now - began) / done * (len(ids) - done)))
                self.stderr.write(f"{done} of {len(ids)} tables, {left} to go", style_func=str)


def _table_ids(since: date | None) -> list[str]:
    tables = Table.objects.order_by("id")
    if since:
        start = datetime(since.year, since.month, since.day, tzinfo=timezone.get_default_timezone())
        tables = tables.exclude(ended_at__lt=start)
    return list(tables.values_list("id", flat=True))


def _ledger_mismatches() -> list[str]:
    with snapshot.reading():
        pots = dict(Table.objects.filter(pot__gt=0).values_list("id", "pot"))
        return list(ledger_audit.mismatches(pots))
