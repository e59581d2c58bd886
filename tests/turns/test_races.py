"""A move against its deadline. `scripts/test` runs it on SQLite and on PostgreSQL."""

import time
from functools import partial

import pytest

from lobby.tables.actions import moves
from lobby.tables.core.change import Change
from lobby.tables.due import dispatch
from tests.tables.helpers import KEEP, audit, balances
from tests.tables.racing import DONE, race
from tests.turns.helpers import DAY, inbox, slow, wait

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _wide_window(monkeypatch):
    """Lingers between reading a table and writing it, so that a missing lock shows."""
    save = Change.save

    def slowly(change):
        time.sleep(0.005)
        save(change)

    monkeypatch.setattr(Change, "save", slowly)
    yield
    audit()


def move_races_deadline(at, head_start):
    """Whether the move won. The job runs twice, as it may."""
    table = at.table
    move = partial(moves.play, at.id, table.awaits_id, table.seq, KEEP)
    job = partial(dispatch.run, at.id, table.seq)

    def after(seconds, action):
        return lambda: (time.sleep(max(0, seconds)), action())

    outcome, *_ = race(after(-head_start, move), *[after(head_start, job)] * 2)
    assert outcome in (DONE, "stale_seq", "left")
    assert at.table.failures == 0
    return outcome == DONE


@pytest.mark.parametrize("head_start", [-0.004, 0, 0.004])
def test_either_the_move_or_the_computers_is_made(head_start, clock):
    at, first, second = slow()
    wait(clock, DAY - 60)
    clock.advance(60)
    has_moved = move_races_deadline(at, head_start)
    assert (at.table.moves, at.mover) == (1, second)
    assert at.causes[-1] == ("person" if has_moved else "timeout")
    assert at.seat(first).missed == (not has_moved)
    assert inbox(first) == ([] if has_moved else ["deadline_missed"])


@pytest.mark.parametrize("head_start", [-0.004, 0, 0.004])
def test_either_the_move_is_made_or_the_seat_is_lost(head_start, clock):
    at, first, second = slow(stake=50)
    wait(clock, DAY)
    at.move()
    clock.advance(DAY)
    has_moved = move_races_deadline(at, head_start)
    assert at.seat(first).left != has_moved
    assert balances(first, second) == ([450, 450] if has_moved else [450, 550])
    assert inbox(first) == ([] if has_moved else ["seat_lost"])
