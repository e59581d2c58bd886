"""Thoughts in real processes. They wait on files, so none depends on the machine's speed."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from lobby import process
from lobby.jobs import thinking, thinking_times
from lobby.jobs.thinking import Rank, Thought
from lobby.jobs.thinking_pool import Pool
from tests.jobs.waits import until_it_exists
from tests.support.processes import wait_until


@pytest.fixture
def thinkers(monkeypatch):
    monkeypatch.setattr(thinking, "MOST_PROCESSES", 1)
    monkeypatch.setattr(process, "current", process.Process())
    made = process.current.part(thinking.Thinkers)
    yield made
    made.close()


def test_a_thought_that_turns_out_long_goes_on_and_makes_way(thinkers, tmp_path):
    first_process = thinking.think(os.getpid)
    call = partial(until_it_exists, tmp_path / "go")
    long, alike = (Thought(call, "waiting", Rank.MOVE) for _ in range(2))
    assert (long.ends_quickly(), long.is_running) == (False, True)
    assert (alike.ends_quickly(), alike.is_running) == (False, False)
    assert thinking.think(os.getpid) != first_process
    (tmp_path / "go").touch()
    assert long.answer() == first_process


def test_a_stopped_process_is_replaced_with_a_word_in_the_log(thinkers, caplog):
    stopped = psutil.Process(thinking.think(os.getpid))
    stopped.suspend()
    wait_until(lambda: stopped.status() == psutil.STATUS_STOPPED)
    assert thinking.think(os.getpid) != stopped.pid
    assert not stopped.is_running()
    assert "replaced, since it was stopped" in caplog.text
    with pytest.raises(ValueError, match="invalid literal"):
        thinking.think(int, "an error reaches the caller")


def test_a_thought_renews_its_lease_until_its_deadline(thinkers, monkeypatch, tmp_path):
    monkeypatch.setattr(thinking, "RENEWS_EVERY", 0)
    renewals = []

    def renew():
        renewals.append(True)
        if len(renewals) == 3:
            monkeypatch.setattr(thinking, "DEADLINE", 0)

    call = partial(until_it_exists, tmp_path / "never")
    before = psutil.Process().children()
    with pytest.raises(thinking.TookTooLong):
        Thought(call, "endless", Rank.MOVE, is_slow=True, keep_alive=renew).answer()
    assert len(renewals) == 3
    left = [child for child in psutil.Process().children() if child not in before]
    assert not [child for child in left if "spawn_main" in " ".join(child.cmdline())]


def test_a_pool_serves_moves_then_analysis_then_reviews_then_puzzles():
    pool, served = Pool(1), []

    def wait_in_line(rank):
        pool.take_place(rank, lambda: None)
        served.append(rank)
        pool.leave_place()

    pool.take_place(Rank.REVIEW, lambda: None)
    with ThreadPoolExecutor(len(Rank)) as threads:
        for rank in reversed(Rank):
            threads.submit(wait_in_line, rank)
            wait_until(partial(pool.waiting, rank))
        pool.leave_place()
    assert served == [Rank.MOVE, Rank.ANALYSIS, Rank.REVIEW, Rank.PUZZLE]


def test_one_outlier_makes_no_kind_slow_and_one_forced_move_none_quick():
    times = thinking_times.ThinkingTimes()
    times.note("quick", 0.5)
    times.note("slow", 8)
    times.note("slow", 0)
    assert (times.is_slow("quick"), times.is_slow("slow")) == (False, True)
    for _ in range(10):
        times.note("slow", 0)
    assert not times.is_slow("slow")


@pytest.mark.parametrize("rank", [Rank.ANALYSIS, Rank.REVIEW, Rank.PUZZLE])
def test_a_slow_move_waits_for_no_other_long_thought(thinkers, tmp_path, rank):
    thinkers.long.size = thinkers.patient.size = 1
    began = threading.Event()
    call = partial(until_it_exists, tmp_path / "go")
    with ThreadPoolExecutor(1) as beside:
        other = beside.submit(Thought(call, "", rank, is_slow=True, keep_alive=began.set).answer)
        try:
            assert began.wait(30)
            mover = Thought(os.getpid, "a move", Rank.MOVE, is_slow=True).answer()
        finally:
            (tmp_path / "go").touch()
        assert other.result(30) != mover
