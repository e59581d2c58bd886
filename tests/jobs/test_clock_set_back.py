import msgspec
import pytest
from django.db import models

from lobby import clock as site_clock
from lobby.jobs.models import Outage
from lobby.server.clock_watch import ClockWatch
from lobby.tables.actions import pausing
from lobby.tables.core import clock_set_back
from lobby.tables.models import Table
from lobby.tables.seats import Seat
from tests.tables.helpers import against_computer, people, person, run_what_is_due, running

pytestmark = pytest.mark.django_db

CLOCK_AND_GRACE = 70


def seconds_left(at):
    return at.table.due_at - site_clock.seconds()


def test_a_move_after_the_clock_was_set_back_starts_an_ordinary_clock(clock):
    at = running(*people(2))
    clock.advance(-3600)
    at.move()
    assert seconds_left(at) == pytest.approx(CLOCK_AND_GRACE, abs=5)


@pytest.mark.parametrize("while_running", [True, False])
def test_tables_at_which_nobody_moves_are_found_too(clock, while_running):
    watch = ClockWatch()
    at, alone = running(*people(2)), against_computer(person())
    seq, rev = alone.move().seq, at.table.rev
    now = site_clock.seconds()
    Outage.objects.create(start=now - 3590, end=now - 3000)
    if while_running:
        watch.look()
    clock.advance(-3600)
    watch.look()
    assert seconds_left(at) == pytest.approx(CLOCK_AND_GRACE, abs=5)
    assert at.table.rev == rev + 1
    run_what_is_due()
    assert alone.table.seq == seq + 1
    clock.advance(CLOCK_AND_GRACE + 5)
    run_what_is_due()
    assert at.causes[-1] == "timeout"


def test_a_pause_keeps_the_time_that_was_left(clock):
    at = running(*(both := people(2)))
    clock.advance(30)
    for user in both:
        pausing.pause(at.id, user.pk, True)
    clock.advance(-3600)
    pausing.pause(at.id, both[0].pk, False)
    assert seconds_left(at) == pytest.approx(CLOCK_AND_GRACE - 30, abs=5)


def test_every_moment_of_a_table_and_a_seat_is_listed():
    floats = {field.name for field in Table._meta.fields if isinstance(field, models.FloatField)}
    assert floats - {"due_at", "leased_until"} == set(clock_set_back.TABLE_MOMENTS)
    fields = msgspec.structs.fields(Seat)
    of_seats = {field.name for field in fields if field.type in (float, float | None)}
    assert of_seats - {"time_used"} == set(clock_set_back.SEAT_MOMENTS)
