import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby import deal
from lobby.bus import publish
from lobby.tables.actions import advice, moves
from lobby.tables.core import messages
from lobby.tables.due import dispatch
from lobby.tables.models import Table
from lobby.tables.reading import history
from tests.tables.helpers import (
    GIVE,
    KEEP,
    against_computer,
    audit,
    people,
    person,
    refused,
    running,
    waiting,
)

pytestmark = pytest.mark.django_db


def test_a_move_is_logged_with_its_draws_and_events():
    at = running(*people(2))
    before = at.table
    after = at.move(KEEP)
    row = after.rows.get(seq=before.seq + 1)
    assert (after.seq, after.to_move) == (before.seq + 1, 1)
    assert (row.seat, row.cause, row.move, row.rules_version) == (0, "person", KEEP, 1)
    assert [event["type"] for event in row.events] == ["scored", "drawn"]
    assert row.draws == [row.events[1]["card"]]


def test_a_move_sent_twice_is_played_once():
    at = running(*people(2))
    first, seq = at.mover, at.table.seq
    moves.play(at.id, first.pk, seq, KEEP)
    with refused("stale_seq"):
        moves.play(at.id, first.pk, seq, KEEP)
    assert at.table.moves == 1


@pytest.mark.parametrize(
    ("who", "ahead", "move", "code"),
    [
        (0, 0, {"do": "burn"}, "illegal_move"),
        (0, 0, {"do": 3}, "malformed_move"),
        (0, 0, None, "malformed_move"),
        (0, 0, {**KEEP, "note": "x" * 2000}, "move_too_large"),
        (0, 1, KEEP, "stale_seq"),
        (0, -1, KEEP, "stale_seq"),
        (1, 0, KEEP, "not_your_turn"),
        (2, 0, KEEP, "not_seated"),
    ],
)
def test_a_bad_move_gets_its_own_error_and_changes_nothing(who, ahead, move, code):
    at = running(*people(2))
    user = [*at.seated, person()][who]
    before = Table.objects.values().get(), at.causes
    with refused(code):
        moves.play(at.id, user.pk, at.table.seq + ahead, move)
    assert (Table.objects.values().get(), at.causes) == before


def test_there_is_no_move_before_the_start_or_after_the_end():
    host, other = people(2)
    with refused("not_started"):
        moves.play(waiting(host, other).id, host.pk, 2, KEEP)
    at = running(host, other)
    at.play_out()
    with refused("over"):
        moves.play(at.id, host.pk, at.table.seq, KEEP)


def test_everyone_is_told_on_commit_and_not_before(monkeypatch, django_capture_on_commit_callbacks):
    at = running(*people(2))
    told = []
    monkeypatch.setattr(publish, "to_table", lambda *message: told.append(message))
    with django_capture_on_commit_callbacks(execute=True):
        table = at.move(GIVE)
        assert told == []
    [(group, text, rev)] = told
    assert (group, rev) == (at.id, table.rev)
    assert [row["move"] for row in json.loads(text)["rows"]] == [GIVE]


def test_a_move_takes_at_most_three_statements():
    at = running(*people(2))
    table = at.table
    with CaptureQueriesContext(connection) as queries:
        moves.play(at.id, table.awaits_id, table.seq, KEEP)
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) <= 3


def test_a_computers_job_that_comes_twice_moves_once():
    at = against_computer(person())
    table = at.move()
    dispatch.run(at.id, table.seq)
    dispatch.run(at.id, table.seq)
    assert at.table.seq == table.seq + 1
    assert at.causes[-1] == "computer"


def test_rows_come_in_pages_that_add_up_to_the_log(monkeypatch):
    monkeypatch.setattr(messages, "ROWS_A_PAGE", 4)
    at = running(*people(2))
    at.play_out()
    rows, more = [], True
    while more:
        page = json.loads(messages.sync_message(at.table, len(rows)))
        rows, more = rows + page["rows"], page["more"]
    assert [row["seq"] for row in rows] == list(range(1, at.table.seq + 1))


def test_the_deal_is_revealed_only_at_the_end():
    at = against_computer(person())
    table = at.table
    shown = json.dumps(history.record(table)) + messages.sync_message(table, 0)
    assert table.secret not in shown
    assert table.seed.hex() not in shown
    assert len(history.record(table)["draws"]) == table.moves + 1
    at.play_out()
    revealed = history.record(at.table)["deal"]
    assert deal.hash_of(bytes.fromhex(revealed["secret"])).hex() == table.deal_hash
    audit()


def test_advice_is_counted_once_a_decision_and_changes_no_seq():
    user = person()
    at = against_computer(user)
    seq = at.table.seq
    for _ in range(2):
        assert advice.advise(at.id, user.pk)["move"] == KEEP
    assert (at.table.seq, at.seat(user).advice_taken) == (seq, 1)


def test_there_is_no_advice_among_people():
    at = running(*people(2))
    with refused("no_advice"):
        advice.advise(at.id, at.mover.pk)
