"""A `Transaction` does what `atomic` does, on either database, whatever it holds back."""

from contextlib import suppress

import pytest
from django.db import DatabaseError, IntegrityError, connection, transaction

from lobby.database.statements import Statements
from lobby.database.transaction import Transaction
from lobby.jobs.models import Mark

pytestmark = pytest.mark.django_db(transaction=True)

ADD = f"INSERT INTO {Mark._meta.db_table} (name, at) VALUES (%s, 0)"


@pytest.fixture(autouse=True)
def _leaves_the_connection_as_it_was():
    connection.ensure_connection()
    yield
    connection.ensure_connection()
    assert connection.get_autocommit()
    assert not connection.in_atomic_block
    assert connection.atomic_blocks == connection.execute_wrappers == connection.run_on_commit == []


def add(name):
    Statements().run_soon(ADD, [name])


def stored():
    """As a new connection finds them."""
    connection.close()
    return sorted(Mark.objects.values_list("name", flat=True))


def test_all_is_stored_before_the_commit_is_told():
    told = []
    with Transaction():
        add("a")
        transaction.on_commit(lambda: told.append(stored()))
        add("b")
        assert told == []
    assert told == [["a", "b"]]


def test_later_queries_see_what_is_held():
    with Transaction():
        add("a")
        assert Mark.objects.select_for_update().get().name == "a"
        add("b")
        assert Statements().rows(f"SELECT count(*) FROM {Mark._meta.db_table}", []) == [(2,)]


def fail():
    raise ZeroDivisionError


@pytest.mark.parametrize(
    "ending",
    [fail, lambda: transaction.set_rollback(True), lambda: connection.close()],
    ids=["an exception", "a rollback", "a closed connection"],
)
def test_nothing_is_stored_or_told_after(ending):
    told = []
    with suppress(ZeroDivisionError), Transaction():
        Mark.objects.create(name="by the ORM", at=0)
        add("held")
        transaction.on_commit(lambda: told.append("committed"))
        ending()
    with Transaction():
        add("next")
    assert (stored(), told) == (["next"], [])


def test_a_write_that_fails_undoes_the_others():
    told = []

    def write_twice():
        with Transaction():
            transaction.on_commit(lambda: told.append("committed"))
            add("a")
            add("a")

    with pytest.raises(IntegrityError):
        write_twice()
    assert (stored(), told) == ([], [])


@pytest.mark.parametrize("refused", ["a", "with \0 inside"], ids=["by PostgreSQL", "by psycopg"])
def test_a_held_writes_error_that_is_caught_still_stops_the_commit(refused):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite holds nothing back.")

    def catch_too_much():
        with Transaction():
            add("a")
            add(refused)
            with suppress(DatabaseError), transaction.atomic():
                Mark.objects.create(name="b", at=0)

    with pytest.raises(DatabaseError):
        catch_too_much()
    assert stored() == []


@pytest.mark.parametrize("outer", [Transaction, transaction.atomic])
@pytest.mark.parametrize("inner", [Transaction, transaction.atomic])
def test_an_inner_block_fails_alone(outer, inner):
    with outer():
        add("before")
        with suppress(IntegrityError), inner():
            add("inside")
            add("before")
        add("after")
    assert stored() == ["after", "before"]
