from dataclasses import replace

import pytest

from lobby.jobs import queue, thinking
from lobby.tables.actions import advice
from lobby.tables.due import dispatch
from lobby.tables.due.leases import RUNNING_LEASE_SECONDS, Lease, NotNeeded
from tests.slow import driver
from tests.support.needs import on_both_set_ups
from tests.support.player import play_out
from tests.support.processes import PATIENCE, wait_until
from tests.tables.helpers import against_computer, person, refused
from tests.tiny.plug import Tiny


@pytest.fixture
def jobs(monkeypatch):
    queued = []
    monkeypatch.setattr(queue, "enqueue", lambda name, _, *args: queued.append((name, *args)))
    return queued


@pytest.fixture
def declared_slow(monkeypatch):
    return lambda: monkeypatch.setattr(
        Tiny, "info", replace(Tiny.info, slow_levels=("normal", "strong"))
    )


@pytest.mark.django_db
def test_a_level_that_is_declared_slow_thinks_in_its_own_queue(jobs, declared_slow):
    at = against_computer(person())
    seq = at.move().seq
    declared_slow()
    dispatch.run(at.id, seq)
    assert (jobs, at.table.seq) == ([("thoughts", at.id, seq)], seq)
    for _twice in range(2):
        dispatch.think_long(at.id, seq)
    assert at.causes[seq:] == ["computer"]


@pytest.mark.django_db
def test_a_lease_keeps_off_the_sweep_and_other_jobs_while_it_is_renewed(clock, jobs):
    at = against_computer(person())
    table = at.move()
    lease = Lease(table)
    for _ in range(10):
        lease.renew()
        clock.advance(1)
        dispatch.claim_overdue()
    lease.renew()
    dispatch.think_long(at.id, table.seq)
    assert (jobs, at.table.seq) == ([], table.seq)
    clock.advance(RUNNING_LEASE_SECONDS)
    dispatch.claim_overdue()
    assert jobs == [("moves", at.id, table.seq)]
    dispatch.think_long(at.id, table.seq)
    with pytest.raises(NotNeeded):
        lease.renew()


@pytest.mark.django_db
def test_advice_that_is_refused_as_busy_is_not_counted(declared_slow, monkeypatch):
    at = against_computer(user := person())
    declared_slow()
    monkeypatch.setattr(thinking, "waiting_for_long", lambda _: advice.MOST_WAITING)
    with refused("computer_busy"):
        advice.advise(at.id, user.pk)
    assert at.seat(user).advice_taken == 0


@on_both_set_ups
def test_nothing_waits_behind_a_computer_that_is_slow_unannounced(own_site, tmp_path):
    site = own_site(SPEEDTISCH_GRACE=0, **driver.variables(tmp_path, seconds=3 * PATIENCE))
    ada, bob, cleo = site.player(), site.player(), site.player()
    slow = [driver.set_thinking(ada) for _ in range(queue.THREADS["moves"] + 1)]
    wait_until(lambda: len(driver.thoughts(tmp_path)) >= 2)

    play_out(bob.open_table(), bob)
    idle = bob.table_for(cleo, game="slow")
    # Two timeouts take longer than a lease.
    wait_until(lambda: bob.get(f"tables/{idle['id']}")["seq"] > idle["seq"] + 1, "timeouts")
    assert not any(ada.get(path)["legal"] for path in slow)

    (tmp_path / "enough").touch()
    wait_until(lambda: all(ada.get(path)["legal"] for path in slow))
    assert len(driver.thoughts(tmp_path)) == len(slow)
