import itertools
import time
from types import SimpleNamespace

import pytest
from django.conf import settings

from lobby import clock as site_clock
from lobby.jobs import locks, queue, uptime
from lobby.jobs.models import Mark, Outage
from lobby.live.attendance import Attendance
from lobby.tables.core.connections import WEB_PROCESS
from lobby.tables.due import dispatch
from tests.tables.helpers import against_computer, people, person, run_what_is_due, running
from tests.tiny.plug import Tiny

pytestmark = pytest.mark.django_db


@pytest.fixture
def jobs(monkeypatch):
    queued = []
    monkeypatch.setattr(queue, "enqueue", lambda name, _, *args: queued.append((name, *args)))
    return queued


def test_an_overdue_table_is_claimed_once_a_lease(clock, jobs):
    at = running(*people(2))
    dispatch.claim_overdue()
    assert jobs == []
    clock.advance(100)
    dispatch.claim_overdue()
    dispatch.claim_overdue()
    assert jobs == [("timeouts", at.id, at.table.seq)]
    clock.advance(dispatch.LEASE_SECONDS)
    dispatch.claim_overdue()
    assert len(jobs) == 2


def test_a_computers_move_is_queued_on_commit_and_again_if_it_is_lost(
    clock, jobs, django_capture_on_commit_callbacks
):
    at = against_computer(person())
    with django_capture_on_commit_callbacks(execute=True):
        table = at.move()
        assert jobs == []
    clock.advance(dispatch.LEASE_SECONDS)
    dispatch.claim_overdue()
    assert jobs == [("moves", at.id, table.seq)] * 2


def test_a_failing_table_is_put_off_and_blocks_no_other(clock, jobs, monkeypatch):
    broken, sound = against_computer(person()), running(*people(2))
    broken.move()
    clock.advance(100)
    with monkeypatch.context() as patch:
        patch.setattr(Tiny, "choose", lambda *_: 1 / 0)
        for _ in range(6):
            dispatch.run(broken.id, broken.table.seq)
    assert broken.table.failures == 6
    assert "ZeroDivisionError" in broken.table.last_failure
    dispatch.claim_overdue()
    assert [table_id for _, table_id, _ in jobs] == [sound.id]
    dispatch.run(broken.id, broken.table.seq)
    assert broken.table.failures == 0


def test_a_scheduled_job_is_claimed_once_an_interval():
    schedule = {"often": 10, "seldom": 3600}
    assert locks.claim_due(schedule, 10_000) == ["often", "seldom"]
    assert locks.claim_due(schedule, 10_005) == []
    assert locks.claim_due(schedule, 10_010) == ["often"]


def test_a_gap_between_pulses_is_an_outage():
    Mark.objects.create(name=uptime.PULSE, at=time.time() - 100)
    assert uptime.seconds_down() >= 100
    uptime.pulse()
    outage = Outage.objects.get()
    assert outage.end - outage.start == pytest.approx(100, abs=5)


def test_only_a_new_site_may_pulse_before_its_sockets_are_known():
    first, restarted = Attendance(), Attendance()
    first.show_life()
    uptime.pulse()
    restarted.show_life()
    assert [first.has_settled(), restarted.has_settled()] == [True, False]


def test_a_timeout_that_runs_before_the_first_pulse_gives_the_outage_back(clock):
    at = running(*people(2))
    clock.advance(600)
    Mark.objects.create(name=uptime.PULSE, at=time.time() - 580)
    run_what_is_due()
    assert at.table.moves == 0
    assert at.table.due_at - site_clock.seconds() == pytest.approx(50, abs=5)


@pytest.mark.parametrize("reading", [1, 2])
def test_a_freeze_inside_the_pulse_is_an_outage(monkeypatch, reading):
    """The process hangs for 100 s just after its first, or its second, look at the time."""
    uptime.pulse()
    real, looks = time.time, itertools.count(1)
    frozen = SimpleNamespace(time=lambda: real() + 100 * (next(looks) > reading))
    monkeypatch.setattr(uptime, "time", frozen)
    uptime.pulse()
    uptime.pulse()
    outage = Outage.objects.get()
    assert outage.end - outage.start == pytest.approx(100, abs=5)


@pytest.mark.skipif(not settings.REDIS_URL, reason="The embedded set-up has no RQ queues.")
def test_pulses_do_not_pile_up():
    queue.enqueue("timeouts", "another.job")
    for _ in range(3):
        queue.enqueue_once("timeouts", "lobby.jobs.uptime.pulse")
    assert queue.length("timeouts") == 2


def test_only_another_web_process_that_is_silent_is_signed_off():
    ours = Attendance()
    ours.show_life()
    Mark.objects.filter(name=ours.name).update(at=0)
    Mark.objects.create(name=f"{WEB_PROCESS}dead", at=time.time() - 60)
    Mark.objects.create(name=f"{WEB_PROCESS}alive", at=time.time())
    Mark.objects.create(name="no process", at=0)
    ours.keep_current()
    left = set(Mark.objects.values_list("name", flat=True))
    assert left == {ours.name, f"{WEB_PROCESS}alive", "no process"}
