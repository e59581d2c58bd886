"""`Change.save` writes whatever has changed, and tells of it once."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.tables.core import messages, move_path
from lobby.tables.core.change import changing
from tests.tables.helpers import KEEP, hearing, people, running

pytestmark = pytest.mark.django_db


def test_a_clock_that_is_changed_during_a_move_is_stored():
    at = running(*people(2), clocks={"clock": 60})
    with changing(at.id, only_a_move=True) as change:
        change.table.clocks["clock"] = 42
        move_path.apply(change, KEEP, "person")
    assert at.table.clocks == at.shown["clocks"] == {"clock": 42}


def test_a_table_that_has_not_changed_is_not_written():
    at = running(*people(2))
    with CaptureQueriesContext(connection) as queries, changing(at.id, only_a_move=True) as change:
        change.is_visible = False
    assert not [query for query in queries if query["sql"].startswith(("UPDATE", "INSERT"))]


def test_one_signal_tells_the_new_rows_and_what_was_before():
    at = running(*people(2))
    earlier = at.table
    with hearing("table_changed") as heard:
        at.move()
    [said] = heard
    assert [row.seq for row in said["rows"]] == [earlier.seq + 1]
    assert said["before"]["awaits_id"] == earlier.awaits_id
    assert "status" not in said["before"]


def test_the_message_is_built_after_the_commit(monkeypatch, django_capture_on_commit_callbacks):
    at, built = running(*people(2)), []
    monkeypatch.setattr(messages, "table_message", lambda table, *_: built.append(table.seq) or "")
    with django_capture_on_commit_callbacks(execute=True):
        at.move()
        assert built == []
    assert built == [at.table.seq]
