import asyncio
import threading

import pytest

from lobby.database import thread_pool
from lobby.database.thread_pool import WarmThreadPool
from tests.support.processes import PATIENCE


def test_a_task_that_hangs_holds_up_only_its_own_thread_and_no_more_threads_start():
    prepared, release = [], threading.Event()
    pool = WarmThreadPool(2, "test", lambda: prepared.append(threading.get_ident()))
    hanging = pool.submit(release.wait, PATIENCE)
    others = [pool.submit(threading.get_ident) for _ in range(20)]
    assert len({future.result(PATIENCE) for future in others}) == 1
    assert not hanging.done()
    release.set()
    assert hanging.result(PATIENCE)
    assert len(prepared) == 2


def test_waiting_tasks_run_in_order_and_outlive_a_failed_or_cancelled_one():
    pool, release, done = WarmThreadPool(1, "test"), threading.Event(), []
    pool.submit(release.wait, PATIENCE)
    failing = pool.submit(divmod, 1, 0)
    futures = [pool.submit(done.append, number) for number in range(4)]
    futures[1].cancel()
    release.set()
    futures[-1].result(PATIENCE)
    assert done == [0, 2, 3]
    with pytest.raises(ZeroDivisionError):
        failing.result()


def test_the_event_loop_gets_results_and_errors_and_may_give_up_waiting():
    pool, release, done = WarmThreadPool(1, "test"), threading.Event(), []

    async def use():
        for given_up in [pool.run(release.wait), pool.run(lambda: done.append("too late"))]:
            given_up.cancel()
        release.set()
        with pytest.raises(ZeroDivisionError):
            await pool.run(lambda: 1 / 0)
        return await pool.run(lambda: 7)

    assert (asyncio.run(use()), done) == (7, [])


@pytest.mark.parametrize(("once", "heard_meanwhile"), [(False, ["news"]), (True, [])])
def test_a_task_may_hold_its_calls_until_it_ends_and_loses_none_by_failing(once, heard_meanwhile):
    async def run():
        loop, heard = asyncio.get_running_loop(), []
        has_called, may_end = asyncio.Event(), threading.Event()

        def work():
            if once:
                thread_pool.wake_loop_once()
            thread_pool.call_on_loop(loop, lambda: heard.append("news"))
            loop.call_soon_threadsafe(has_called.set)
            may_end.wait(PATIENCE)
            raise KeyError

        ended = WarmThreadPool(1, "test").run(work)
        await has_called.wait()
        assert heard == heard_meanwhile
        may_end.set()
        with pytest.raises(KeyError):
            await ended
        assert heard == ["news"]

    asyncio.run(run())
