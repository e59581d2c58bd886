import threading

from lobby.jobs import queue
from lobby.jobs.local_queue import LocalQueue
from tests.support.needs import on_both_set_ups
from tests.support.player import play_out
from tests.support.processes import wait_until


def test_a_local_job_waits_once_and_a_failed_one_stops_no_other():
    done, gate = [], threading.Event()

    def perform(function, *args):
        gate.wait()
        done.append((function, *args))
        assert function != "failing"

    local = LocalQueue("test", 1, perform)
    for job in [("failing",), ("twice", 1), ("twice", 1), ("twice", 2)]:
        local.add(job)
    gate.set()
    wait_until(lambda: ("twice", 2) in done)
    assert done == [("failing",), ("twice", 1), ("twice", 2)]


@on_both_set_ups
def test_deliveries_that_hang_delay_neither_a_game_nor_the_shutdown(own_site, tmp_path):
    site = own_site(DJANGO_SETTINGS_MODULE="tests.jobs.hanging_settings", HANGING=tmp_path)
    wait_until(lambda: len(list(tmp_path.iterdir())) == queue.THREADS["deliveries"])
    ada = site.player()
    play_out(ada.open_table(), ada)
    for process in site.webs + site.workers:
        assert process.stop() == 0
