"""Prepared statements that travel together, on PostgreSQL."""

from datetime import UTC, datetime

import pytest
from django.db import DataError, IntegrityError, OperationalError, connection, transaction

from lobby.database import pipeline, reconnecting
from lobby.database.statements import Statements
from lobby.tables.actions import moves
from lobby.tables.models import Presence
from tests.tables.helpers import KEEP, people, running

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif("not config.option.production", reason="SQLite has no pipeline."),
]


@pytest.fixture(autouse=True)
def _connected(transactional_db):
    connection.ensure_connection()


def one(sql, *parameters):
    [[value]] = Statements().rows(sql, parameters)
    return value


def test_a_move_makes_two_round_trips(monkeypatch):
    at = running(*people(2))
    table, trips, wait = at.table, [], connection.connection.wait
    monkeypatch.setattr(connection.connection, "wait", lambda *it: trips.append(it) or wait(*it))
    moves.play(table.id, table.awaits_id, table.seq, KEEP)
    assert len(trips) == 2
    assert at.table.moves == table.moves + 1


def test_a_libpq_without_pipelines_plays_too(monkeypatch):
    monkeypatch.setattr(pipeline, "IS_SUPPORTED", False)
    monkeypatch.delattr(pipeline.Pipeline, "_exchange")
    at = running(*people(2))
    table = at.table
    moves.play(table.id, table.awaits_id, table.seq, KEEP)
    connection.close()
    assert (at.table.moves, at.causes[-1]) == (table.moves + 1, "person")


@pytest.mark.parametrize(
    "value",
    [0, -(2**15) - 1, 2**40, 0.1 + 0.2, True, datetime(2026, 3, 29, 1, 0, 0, 120, UTC)],
    ids=repr,
)
def test_a_value_comes_back_as_it_went(value):
    found = one("SELECT %s", value)
    assert (found, type(found)) == (value, type(value))


def test_texts_stay_texts():
    assert one("SELECT '5%% ' || %s", "%s $1 ü '") == "5% %s $1 ü '"


def test_an_error_at_the_commit_of_a_lone_statement_is_raised():
    into = f"{Presence._meta.db_table} (table_id, user_id, process)"
    backend = one("SELECT pg_backend_pid()")
    with pytest.raises(IntegrityError):
        Statements().run(f"INSERT INTO {into} VALUES (%s, 1, '')", ["nowhere"])
    assert one("SELECT pg_backend_pid()") == backend


def test_a_statement_behind_a_failure_is_prepared_the_next_time():
    behind = ("SELECT 'behind'", [])
    with pytest.raises(DataError), connection.wrap_database_errors:
        pipeline.of(connection.connection).send([("SELECT 1 / %s", [0]), behind])
    assert one(behind[0]) == "behind"


def test_statements_stay_prepared_over_a_rollback():
    count = "SELECT count(*) FROM pg_prepared_statements"
    with transaction.atomic():
        before = one(count)
        transaction.set_rollback(True)
    assert one(count) == before > 0


def test_a_connection_keeps_only_so_many(monkeypatch):
    monkeypatch.setattr(pipeline, "MOST_PREPARED", 5)
    for number in [*range(20), *range(20)]:
        assert one(f"SELECT {number}") == number
    assert one("SELECT count(*) FROM pg_prepared_statements") <= 6


def test_the_answer_to_an_interrupted_statement_goes_to_no_other(monkeypatch):
    def interrupted(exchange):
        next(exchange)
        raise KeyboardInterrupt

    monkeypatch.setattr(connection.connection, "wait", interrupted)
    with pytest.raises(KeyboardInterrupt):
        one("SELECT 'first' FROM pg_sleep(0.2)")
    monkeypatch.undo()
    assert reconnecting(one, "SELECT 'second'") == "second"


def test_a_connection_that_the_server_ends_counts_as_an_outage():
    with pytest.raises(OperationalError):
        one("SELECT pg_terminate_backend(pg_backend_pid())")
    assert reconnecting(one, "SELECT 1") == 1
