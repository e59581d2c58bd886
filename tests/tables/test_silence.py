"""Nobody pays for a connection that went silent: absence, and the roll call before a timeout."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby import clock as site_clock
from lobby.bus import publish
from lobby.jobs.models import Mark, Outage
from lobby.tables.actions import presence
from lobby.tables.core import connections
from tests.tables.helpers import people, person, run_what_is_due, running
from tests.tables.test_clocks import about, seconds_left

pytestmark = pytest.mark.django_db
SERVER = "web asked"


@pytest.fixture
def at(clock):
    """A table with 70 seconds on its clock, whose sockets are held by one of our servers."""
    Mark.objects.create(name=SERVER, at=0)
    table = running(*people(2), connected=False)
    for user in table.seated:
        presence.set_socket(table.id, user.pk, SERVER, True)
    return table


def fall_silent(at, user, seconds):
    presence.set_socket(at.id, user.pk, SERVER, False, silent_for=seconds)


def test_a_timeout_waits_for_a_player_to_answer_the_roll_call(
    at, wait, monkeypatch, django_capture_on_commit_callbacks
):
    sent = []
    monkeypatch.setattr(publish, "to_table", lambda _, text, *rest: sent.append(text))
    presence.answer_roll_call(at.id, at.mover.pk)  # too early to count
    with django_capture_on_commit_callbacks(execute=True):
        wait(71)
        presence.answer_roll_call(at.id, person().pk)
        wait(2)
    assert at.table.moves == 0
    assert len(sent) >= 2
    assert set(sent) == {connections.ROLL_CALL}

    presence.answer_roll_call(at.id, at.seated[1].pk)
    run_what_is_due()
    assert at.causes[-1] == "timeout"


def test_when_all_fall_silent_the_clock_stands_as_of_the_last_message(at, wait):
    first, second = at.seated
    wait(80)
    fall_silent(at, first, 50)
    fall_silent(at, second, 30)
    wait(3600)
    presence.set_socket(at.id, second.pk, SERVER, True)
    run_what_is_due()
    assert (at.table.moves, seconds_left(at)) == (0, about(20))


def test_absence_counts_from_the_last_message_but_not_through_an_outage(at, clock):
    first, second = at.seated
    clock.advance(630)
    now = site_clock.seconds()
    Outage.objects.create(start=now - 600, end=now)
    fall_silent(at, first, 620)
    assert now - at.seat(first).away_since == about(20)
    fall_silent(at, second, 600)
    presence.set_socket(at.id, first.pk, SERVER, True)
    assert seconds_left(at) == about(40)


def polling(seconds):
    both = people(2)
    at = running(*both, connected=False, clocks={"clock": seconds})
    for user in both:
        presence.note_request(at.table, user.pk)
    return at


def test_among_api_clients_the_next_request_brings_the_timeout(wait):
    at = polling(30)
    wait(45)
    assert at.table.moves == 0
    presence.note_request(at.table, at.seated[1].pk)
    run_what_is_due()
    assert at.causes[-1] == "timeout"


def test_api_clients_that_were_cut_off_return_to_the_time_that_they_had(wait):
    at = polling(30)
    wait(20)
    presence.note_request(at.table, at.mover.pk)
    wait(30)
    wait(3600)
    presence.note_request(at.table, at.mover.pk)
    run_what_is_due()
    assert (at.table.moves, seconds_left(at)) == (0, about(20))


def test_a_spectator_or_a_second_tab_neither_writes_the_table_nor_tells_anyone(at):
    rev, watcher = at.table.rev, person()
    with CaptureQueriesContext(connection) as queries:
        for connected in (True, False):
            presence.set_socket(at.id, watcher.pk, SERVER, connected)
            presence.set_socket(at.id, at.mover.pk, "web other", connected)
    assert not [query for query in queries if query["sql"].startswith("UPDATE")]
    assert at.table.rev == rev
    assert at.seat(at.mover).online


def test_an_outage_is_made_known_once(at, clock):
    rev = at.table.rev
    clock.advance(600)
    Outage.objects.create(start=site_clock.seconds() - 590, end=site_clock.seconds())
    for _twice in range(2):
        presence.give_back_downtime(at.id)
    assert (at.table.rev, seconds_left(at)) == (rev + 1, about(60))
