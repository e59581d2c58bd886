from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from lobby.tables.management.commands import audit as command
from lobby.tables.models import Row, Table
from lobby.tables.reading import audit as checks
from lobby.tables.reading import fingerprints
from lobby.taler import audit as ledger_audit
from lobby.taler.models import Wallet
from tests.support.player import play_out
from tests.tables.helpers import GIVE, audit, people, running

pytestmark = pytest.mark.django_db

DAMAGE = {
    "its log has a gap": lambda: Row.objects.filter(seq=1).delete(),
    "do not lead to its state": lambda: Row.objects.filter(seq=4).update(move=GIVE),
    "does not replay": lambda: Row.objects.filter(seq=4).update(draws=["9"]),
    "does not follow from the seed": lambda: Table.objects.update(secret="00" * 32),
    "out of turn": lambda: Row.objects.filter(seq=4).update(seat=1),
    "holds 5, but the ledger says 0": lambda: Table.objects.update(pot=5),
    "holds 9999, but the ledger says": lambda: Wallet.objects.update(balance=9999),
}


@pytest.mark.parametrize("finding", DAMAGE)
def test_audit_names_the_damage(finding):
    running(*people(2), stake=10).play_out()
    audit()
    DAMAGE[finding]()
    printed = StringIO()
    with pytest.raises(CommandError) as failure:
        call_command("audit", stdout=printed)
    assert failure.value.returncode == 1
    assert finding in printed.getvalue()


@pytest.mark.django_db(transaction=True)
def test_a_game_ends_and_is_paid_while_the_audit_reads_the_ledger(monkeypatch):
    at, totals = running(*people(2), stake=10), ledger_audit.totals

    def play_elsewhere():
        try:
            at.play_out()
        finally:
            connection.close()

    def totals_and_then_a_game():
        held = totals()
        other.submit(play_elsewhere).result(timeout=15)
        return held

    monkeypatch.setattr(ledger_audit, "totals", totals_and_then_a_game)
    with ThreadPoolExecutor(1) as other:
        audit()
    assert at.table.is_over


def test_the_audit_shows_its_progress_and_can_skip_old_tables(monkeypatch):
    old, _, _ = (running(*people(2)) for _ in range(3))
    old.play_out()
    Table.objects.filter(pk=old.id).update(ended_at=old.table.ended_at - timedelta(days=9))
    monkeypatch.setattr(command, "TABLES_A_BATCH", 1)
    monkeypatch.setattr(command, "SECONDS_BETWEEN_REPORTS", 0)
    printed, progress, since = StringIO(), StringIO(), date.today() - timedelta(days=3)
    call_command("audit", f"--since={since}", stdout=printed, stderr=progress)
    assert [line[:13] for line in progress.getvalue().splitlines()] == [
        "1 of 2 tables",
        "2 of 2 tables",
    ]
    assert f"Tables since {since}: 2." in printed.getvalue()


def test_a_table_is_replayed_again_only_if_it_or_the_code_has_changed(monkeypatch):
    ended, going = (running(*people(2)) for _ in range(2))
    ended.play_out()
    mismatches = checks.mismatches

    def replayed(*flags):
        seen = set()
        monkeypatch.setattr(
            checks, "mismatches", lambda table, log: seen.add(table.id) or mismatches(table, log)
        )
        call_command("audit", *flags, stdout=StringIO())
        return seen

    both = {ended.id, going.id}
    assert [replayed(), replayed(), replayed("--afresh")] == [both, {going.id}, both]
    monkeypatch.setattr(fingerprints, "_source_digest", lambda game: b"an upgrade")
    assert replayed() == both


def test_damage_is_named_by_every_audit():
    running(*people(2)).play_out()
    DAMAGE["out of turn"]()
    for _ in range(2):
        with pytest.raises(CommandError):
            audit()


def test_several_processes_find_damage_too(own_site):
    site = own_site()
    ada = site.player()
    table = play_out(ada.open_table(), ada)
    site.python("from lobby.tables.models import Row; Row.objects.filter(seq=1).delete()")
    ended = site.manage("audit", "--jobs", 2, timeout=60)
    assert (ended.returncode, ended.stdout) == (1, f"table {table['id']}: its log has a gap\n")
