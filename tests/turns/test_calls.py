"""`your_turn` and `reminder`: when they are written, and when they are read by themselves."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.utils import translation

from lobby.tables.actions import hosting, joining, leaving, looking, pausing
from lobby.tables.core.change import Change
from lobby.tables.due import dispatch
from lobby.tables.models import Table
from tests.tables.helpers import against_computer, people, person, running, waiting
from tests.turns.helpers import DAY, HOUR, inbox, latest, least, slow, time_left, wait

pytestmark = pytest.mark.django_db
NO_CLOCK = {"clock": None}


@pytest.fixture(autouse=True)
def _english():
    with translation.override("en"):
        yield


def test_an_open_tab_does_not_hold_back_your_turn_but_a_move_does(clock):
    at, first, second = slow()
    at.connect(first, second)
    wait(clock, 100)
    at.move()
    wait(clock, 100)
    assert inbox(first, unread=False) == inbox(second, unread=False) == []
    wait(clock, 20)
    kind, title, text = latest(second)
    assert (kind, title) == ("your_turn", f"Your turn · Keep or Give with {first.username}")
    assert text.startswith("Deadline: ")
    wait(clock, HOUR)
    assert inbox(second) == ["your_move"]
    at.move()
    assert inbox(second) == []


@pytest.mark.parametrize("days", [1, 3, 7])
def test_one_reminder_goes_out_with_a_quarter_of_the_time_left(days, clock):
    _, first, second = slow(days=days)
    wait(clock, days * 18 * HOUR - 60)
    assert inbox(first) == ["your_move"]
    wait(clock, 60)
    wait(clock, HOUR)
    assert (inbox(first), inbox(second)) == (["your_move", "deadline_near"], [])
    assert latest(first)[0] == "reminder"
    assert latest(first)[2].endswith("After that, the computer moves for you.")


def test_a_reminder_stands_until_the_whole_turn_is_made(clock):
    at, first, _ = slow(game="orbit")
    wait(clock, 20 * HOUR)
    at.move(least(at))
    assert inbox(first) == ["deadline_near"]
    while at.mover == first:
        at.move(least(at))
    assert inbox(first) == []


def test_the_first_miss_warns_of_the_second_and_so_does_the_next_call(clock):
    at, first, _ = slow()
    wait(clock, 20 * HOUR)
    wait(clock, 4 * HOUR)
    assert inbox(first) == ["deadline_missed"]
    assert latest(first)[2].endswith("Missing the next deadline too counts as leaving the game.")
    at.move()
    wait(clock, 120)
    assert latest(first)[2].endswith("Missing it counts as leaving the game.")
    looking.look(at.id, first.pk, 0, 0)
    assert inbox(first) == ["your_move"]


def test_a_pause_ends_the_calls_and_its_end_calls_again(clock):
    at, first, second = slow()
    wait(clock, 20 * HOUR)
    for user in (first, second):
        pausing.pause(at.id, user.pk, True)
    wait(clock, 3 * DAY)
    assert inbox(first) == []
    pausing.pause(at.id, second.pk, False)
    wait(clock, 0)
    assert inbox(first) == ["your_move", "deadline_near"]


def test_nobody_is_called_to_a_table_that_they_have_left(clock):
    at, first, *_ = slow(3)
    wait(clock, 20 * HOUR)
    leaving.leave(at.id, first.pk)
    assert inbox(first) == []


def test_a_call_is_written_with_its_cause_or_not_at_all(clock, monkeypatch):
    at, first, _ = slow()
    clock.advance(120)
    with monkeypatch.context() as broken:
        broken.setattr(Change, "save", lambda change: 1 / 0)
        dispatch.run(at.id, at.table.seq)
    assert inbox(first) == []
    for _ in range(2):
        dispatch.run(at.id, at.table.seq)
    assert inbox(first) == ["your_move"]


def test_live_games_and_those_against_the_computer_call_nobody(clock):
    host, guest = people(2)
    running(host, guest, clocks={"clock": 120})
    against_computer(host)
    wait(clock, 125)
    assert inbox(host) == inbox(guest) == []


def test_a_table_with_no_clock_calls_reminds_and_keeps_its_rule(clock):
    at = running(*people(2), connected=False, clocks=NO_CLOCK)
    first = at.mover
    wait(clock, 5 * DAY + 6 * HOUR)
    assert inbox(first) == ["your_move", "deadline_near"]
    assert latest(first)[2].endswith("Missing it counts as leaving the game.")
    wait(clock, DAY + 18 * HOUR)
    assert at.seat(first).left
    assert "timeout" not in at.causes
    assert inbox(first) == ["seat_lost"]


def test_a_stored_table_with_no_clock_is_reminded_of_the_deadline_that_it_had(clock):
    at = running(*people(2), connected=False, clocks=NO_CLOCK)
    Table.objects.update(due_at=at.table.moved_at + 7 * DAY)
    wait(clock, 6 * DAY)
    assert inbox(at.mover) == []
    import_module("lobby.tables.migrations.0010_calls_at_stored_tables").plan_afresh(
        apps, connection.schema_editor()
    )
    wait(clock, 0)
    assert inbox(at.mover) == ["your_move", "deadline_near"]
    assert time_left(at) == DAY


def test_the_host_of_a_full_table_with_no_clock_is_called_to_start_it():
    host, guest, third = people(3)
    at = waiting(host, guest, clocks=NO_CLOCK)
    assert (at.table.status, inbox(host), inbox(guest)) == ("waiting", ["table_full"], [])
    assert latest(host)[0] == "your_turn"
    leaving.leave(at.id, guest.pk)
    assert inbox(host) == []
    joining.join(at.id, third)
    assert inbox(host) == ["table_full"]
    hosting.start(at.id, host.pk)
    assert inbox(host) == []


def test_that_call_follows_the_hosting(clock):
    host, guest = person(), person()
    at = waiting(host, guest, clocks=NO_CLOCK)
    at.connect(guest)
    wait(clock, 130)
    assert (inbox(host), inbox(guest)) == ([], ["table_full"])
