import gc
import weakref

import pytest

from lobby.server import collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _only_when_asked():
    before = gc.get_threshold()
    gc.disable()
    yield
    gc.set_threshold(*before)
    gc.enable()


def test_only_a_busy_process_collects_by_the_clock():
    young = weakref.ref(Cycle())
    assert collector.collect(collector.BUSY_FROM - 1) == collector.QUIET_EVERY
    assert young() is not None
    assert collector.collect(collector.BUSY_FROM) == collector.BUSY_EVERY
    assert young() is None


def test_an_old_cycle_goes_too_but_seldom(monkeypatch):
    monkeypatch.setattr(collector, "ROUNDS", 3)
    cycle = Cycle()
    gc.collect()
    old = weakref.ref(cycle)
    del cycle
    alive = []
    for _ in range(4):
        collector.collect(collector.BUSY_FROM)
        alive.append(old() is not None)
    assert alive == [True, True, True, False]
