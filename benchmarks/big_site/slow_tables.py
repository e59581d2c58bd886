"""Fills a site with slow tables that wait, as copies of a few that were really opened."""

from random import Random

from django.db import connection, transaction

from benchmarks.big_site.copying import copy, days_ago, numbers, run
from benchmarks.driver.match import GAMES
from lobby.accounts.models import User
from lobby.inbox.models import Notice
from lobby.tables.actions import joining, opening
from lobby.tables.core import calls, deadlines, move_path, state_cache
from lobby.tables.core.change import changing
from lobby.tables.core.setup import Setup
from lobby.tables.models import Player, Table

DEPTH = 30
# Of four tables, three wait for a move and one for players.
HAS_STARTED = (True, True, True, False)


def fill(count: int) -> int:
    """All are listed, and each mover has an unread notice. Returns how many there are."""
    host, guest = (User.objects.create_user(name) for name in ("Patient", "Patience"))
    originals = [
        _open(game, host, guest if full else None) for game in GAMES for full in HAS_STARTED
    ]
    copies = numbers(count // len(originals) - 1)
    with transaction.atomic():
        for number, original in enumerate(originals):
            new_id = f"'s{number}n' || n"
            table = f"{copies}, tables_table t WHERE t.id = '{original}'"
            copy(Table, table, id=new_id, due_at="t.due_at + n", created_at=days_ago("n / 5000.0"))
            of_it = f"t WHERE t.table_id = '{original}'"
            copy(Player, f"{copies}, tables_player {of_it}", table_id=new_id)
            copy(Notice, f"{copies}, inbox_notice {of_it}", table_id=new_id, subject=new_id)
    # Else the database would still be digesting the copies while it is measured.
    if connection.vendor == "postgresql":
        run("VACUUM ANALYZE")
        run("CHECKPOINT")
    else:
        run("PRAGMA wal_checkpoint(TRUNCATE)")
    return Table.objects.filter(days__gt=0, due_at__isnull=False).count()


def _open(game: str, host: User, guest: User | None) -> str:
    table = opening.open_table(host, Setup(game, "people", {"players": 2}, days=3))
    if guest:
        joining.join(table.id, guest)
        rng = Random(1)
        with changing(table.id) as change:
            for _ in range(DEPTH):
                legal = table.rules.legal(state_cache.state_of(change.table))
                move_path.apply(change, rng.choice(legal), "person")
        with changing(table.id) as change:
            deadline = deadlines.deadline(change.table, change.now)
            calls.make(change.table, calls.Call.TURN, change.table.awaits_id, deadline)
    return table.id
