"""Builds the big site from a few games that are really played, and copies of them.

Every table has its state, seats, results and transfers. Only the keen player's and the ownerless
ones also have a log: the 30 million rows of all would take too long to write.
"""

from random import Random

from django.contrib.sessions.models import Session
from django.db import connection, transaction

from benchmarks.big_site.copying import copy, days_ago, numbers, run
from leaderboards.models import Rating, Result, Total
from lobby.accounts.models import User
from lobby.chat.models import Line
from lobby.tables.actions import joining, opening
from lobby.tables.core import move_path, seating, state_cache
from lobby.tables.core.change import changing
from lobby.tables.core.setup import Setup
from lobby.tables.models import Player, Row, Table
from lobby.taler import actions as taler
from lobby.taler.models import Transfer, Wallet

ORIGINALS = [(game, stake) for game in ("borgo", "orbit") for stake in (0, 10, 0, 10)]
# As many as one run of the hourly clean-ups takes.
IDLE_GUESTS = OWNERLESS_TABLES = 200
# The keen player's games ended within so many days, and all others before.
KEEN_DAYS = 30


def fill(keen_id: int, tables: int, accounts: int, games: int) -> None:
    keen, rival = User.objects.get(pk=keen_id), User.objects.create_user("Rival")
    for user in (keen, rival):
        taler.correct(user, taler.LARGEST_CORRECTION, "Enough for every stake", user)
    originals = [_play(game, stake, keen, rival) for game, stake in ORIGINALS]
    if connection.vendor == "sqlite":
        run("PRAGMA cache_size = -2000000")
    with transaction.atomic():
        first = _accounts(rival, accounts)
        _plan(originals, keen.pk, first, accounts, tables, games)
        _tables(keen, rival)
        _ledger(keen, rival)
        _leftovers(keen, originals[0], first, accounts)
        run("DROP TABLE copies")
    # As the database would have by itself, over the years.
    run(
        "VACUUM ANALYZE" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)"
    )


def _play(game: str, stake: int, keen: User, rival: User) -> str:
    table = opening.open_table(keen, Setup(game, "people", {"players": 2}, stake=stake))
    joining.join(table.id, rival)
    rng, rules = Random(stake), table.rules
    with changing(table.id) as change:
        seating.begin(change, fill=False)
        while not change.table.is_over:
            state = state_cache.state_of(change.table)
            move_path.apply(change, rules.choose(state, rules.info.default_level, rng), "person")
    return table.id


def _accounts(rival: User, count: int) -> int:
    """Returns the first one's id. The others follow it, and then come the idle guests."""
    name = "'player ' || n"
    source = f"{numbers(count + IDLE_GUESTS)}, accounts_user t WHERE t.id = {rival.pk} ORDER BY n"
    keys = dict.fromkeys(("username", "name_key", "skeleton", "caseless_skeleton"), name)
    copy(User, source, **keys, is_guest=f"n >= {count}", last_seen=days_ago("40"))
    first = User.objects.get(username="player 0").pk
    members = f"accounts_user u WHERE u.id >= {first} AND NOT u.is_guest"
    welcome = f"taler_transfer t, {members} AND t.key = 'welcome:{rival.pk}'"
    copy(Transfer, welcome, key="'welcome:' || u.id", target="'player:' || u.id")
    copy(Wallet, members, user_id="u.id", balance="0")
    return first


def _plan(
    originals: list[str], keen: int, first: int, accounts: int, tables: int, games: int
) -> None:
    """A row for each copy: its id, its original, and its two people. Ids are as good as random."""
    step = tables // games
    is_keen = f"(n % {step} = 0 AND n < {step * games})"
    chosen = " ".join(f"WHEN {index} THEN '{it}'" for index, it in enumerate(originals))
    run(
        f"""CREATE TEMPORARY TABLE copies AS SELECT
          'c' || (CAST(n AS bigint) * 48271 % 2147483647 * 48271 % 2147483647) AS id,
          CASE n / {step} % {len(originals)} {chosen} END AS original,
          CASE WHEN {is_keen} THEN {keen} ELSE {first} + n % {accounts} END AS host,
          {first} + (n + 1 + n / {accounts}) % {accounts} AS other,
          CASE WHEN {is_keen} THEN 1 + n % {KEEN_DAYS - 2}
            ELSE {KEEN_DAYS + 2} + n % 999 END AS age,
          {is_keen} AS has_log
        FROM {numbers(tables)}"""
    )


def _tables(keen: User, rival: User) -> None:
    seats = "t.seats"
    for user, column in ((keen, "c.host"), (rival, "c.other")):
        named = f"CASE {column} WHEN {keen.pk} THEN '{keen.username}' ELSE 'player' END"
        seat = '"name":"{}","user":{},'
        theirs = seat.format(f"' || {named} || '", f"' || {column} || '")
        seats = f"replace({seats}, '{seat.format(user.username, user.pk)}', '{theirs}')"
    when = days_ago("c.age")
    source = "copies c CROSS JOIN tables_table t WHERE t.id = c.original"
    copy(Table, source, id="c.id", seats=seats, host_id="c.host", created_at=when, ended_at=when)
    person = f"CASE t.user_id WHEN {keen.pk} THEN c.host ELSE c.other END"
    for model in (Player, Result):
        copy(model, _of_the_original(model), table_id="c.id", user_id=person)
    copy(Rating, f"{_of_the_original(Rating)} AND c.has_log", table_id="c.id", user_id=person)
    copy(Row, f"{_of_the_original(Row)} AND c.has_log", table_id="c.id")


def _of_the_original(model: type[Player | Result | Rating | Row]) -> str:
    return f"copies c CROSS JOIN {model._meta.db_table} t WHERE t.table_id = c.original"


def _ledger(keen: User, rival: User) -> None:
    accounts = {
        side: f"""CASE t.{side} WHEN 'player:{keen.pk}' THEN 'player:' || c.host
          WHEN 'player:{rival.pk}' THEN 'player:' || c.other ELSE 'pot:' || c.id END"""
        for side in ("source", "target")
    }
    for side in accounts:
        source = f"copies c CROSS JOIN taler_transfer t WHERE t.{side} = 'pot:' || c.original"
        copy(Transfer, source, key="c.id || ':' || t.id", **accounts)
    total = "SELECT coalesce(sum(amount), 0) FROM taler_transfer WHERE {} = 'player:' || user_id"
    run(
        f"UPDATE taler_wallet SET balance = ({total.format('target')}) - ({total.format('source')})"
    )


def _leftovers(keen: User, original: str, first: int, accounts: int) -> None:
    """What deleting the keen player and the clean-ups have to remove."""
    now, long_ago = days_ago("0"), days_ago("100")
    chatter = {"table_id": "c.id", "user_id": "c.host", "text": "'Well played!'", "at": now}
    copy(Line, f"copies c, {numbers(2)} WHERE c.has_log", **chatter)
    sessions = {"session_key": "'old' || n", "session_data": "''", "expire_date": long_ago}
    copy(Session, numbers(accounts), **sessions)
    past = {"board": "'borgo day 2001-01-01'", "points": "n", "listed": "true"}
    copy(Total, numbers(accounts), user_id=f"{first} + n", **past)
    old = {"mode": "'computer'", "created_at": long_ago, "ended_at": long_ago}
    source = f"{numbers(OWNERLESS_TABLES)}, tables_table t WHERE t.id = '{original}'"
    copy(Table, source, id="'ownerless' || n", **old)
    source = f"{numbers(OWNERLESS_TABLES)}, tables_row t WHERE t.table_id = '{original}'"
    copy(Row, source, table_id="'ownerless' || n")
