"""Each race has exactly one outcome. `scripts/test` runs them on SQLite and on PostgreSQL."""

import time
from functools import partial

import pytest

from lobby import clock as site_clock
from lobby.tables.actions import aborting, joining, leaving, moves
from lobby.tables.actions.quick_game import quick_game
from lobby.tables.actions.rematch import rematch
from lobby.tables.actions.resigning import resign
from lobby.tables.core import ending
from lobby.tables.core.change import Change, changing
from lobby.tables.due import dispatch
from lobby.tables.models import Table
from lobby.taler import actions as taler
from lobby.taler.models import Transfer
from tests.tables.helpers import (
    GIVE,
    KEEP,
    audit,
    balances,
    hearing,
    people,
    person,
    running,
    waiting,
)
from tests.tables.racing import DONE, race

pytestmark = pytest.mark.django_db(transaction=True)
ROUNDS = range(3)


@pytest.fixture(autouse=True)
def _wide_window(monkeypatch):
    """Lingers between reading a table and writing it, so that a missing lock shows."""
    save = Change.save

    def slowly(*args, **kwargs):
        if kwargs.get("only_a_move") is not None or args[0].rows:
            time.sleep(0.005)
        save(*args, **kwargs)

    monkeypatch.setattr(Change, "save", slowly)
    yield
    audit()


def last_move(at, move=KEEP):
    table = at.table
    return partial(moves.play, at.id, table.awaits_id, table.seq, move)


def test_two_people_take_the_last_seat():
    for _ in ROUNDS:
        host, *rivals = people(3)
        at = waiting(host, stake=50)
        outcomes = race(*(partial(joining.join, at.id, rival) for rival in rivals))
        assert sorted(outcomes) == [DONE, "full"]
        assert balances(*rivals) == [450 if outcome == DONE else 500 for outcome in outcomes]


def test_one_balance_joins_two_tables_at_once():
    for _ in ROUNDS:
        user = person()
        waiting(user, stake=250)
        tables = [waiting(host, stake=250) for host in people(2)]
        outcomes = race(*(partial(joining.join, at.id, user) for at in tables))
        assert sorted(outcomes) == [DONE, "unaffordable"]
        assert (balances(user), sorted(at.table.pot for at in tables)) == ([0], [250, 500])


def test_a_move_meets_its_own_timeout(clock):
    for _ in ROUNDS:
        at = running(*people(2))
        clock.advance(100)
        moved, _job = race(last_move(at), partial(dispatch.run, at.id, at.table.seq))
        assert at.table.moves == 1
        assert (moved, at.causes[-1]) in [(DONE, "person"), ("stale_seq", "timeout")]


def test_a_leave_meets_the_last_move():
    for _ in ROUNDS:
        at = running(*people(2), stake=100)
        leader, other = at.seated
        at.play_to_last_move(winner=leader)
        with hearing("points_earned") as booked:
            outcomes = race(last_move(at, GIVE), partial(leaving.leave, at.id, leader.pk))
        points = [said["points"] for said in booked if said["user_id"] == leader.pk]
        assert (outcomes, points, balances(leader, other)) in [
            ([DONE, "over"], [52], [600, 400]),
            (["stale_seq", DONE], [-10], [400, 600]),
        ]


def test_the_bonus_is_claimed_twice():
    for _ in ROUNDS:
        user = person()
        assert sorted(race(*[partial(taler.collect_bonus, user)] * 2)) == ["bonus_taken", DONE]
        assert balances(user) == [550]


def test_a_game_is_settled_twice():
    def settle():
        with changing(at.id) as change:
            ending.lock_people(change.table)
            ending.settle(change.table, [1, 2])

    at = running(*people(2), stake=100)
    at.play_to_last_move(winner=at.mover)
    with hearing("ranked") as ranked, hearing("table_ended") as ended:
        outcomes = race(last_move(at), last_move(at), settle)
    assert sorted(outcomes) == [DONE, DONE, "over"]
    assert (len(ranked), len(ended), balances(*at.seated)) == (1, 1, [600, 400])
    assert Transfer.objects.filter(kind="pot").count() == 1


def test_two_tables_with_the_same_people_in_opposite_seats_end_at_once():
    both = people(2)
    for _ in ROUNDS:
        tables = {}
        while len(tables) < 2:
            at = running(*both, stake=10)
            if tables.setdefault(at.mover, at) is not at:
                aborting.abort(at.id)
        for first, at in tables.items():
            at.play_to_last_move(winner=first)
        assert race(*map(last_move, tables.values())) == [DONE, DONE]
        assert balances(*both) == [500, 500]


def test_two_who_ask_for_a_rematch_get_one_table():
    both = people(2)
    at = running(*both, stake=10)
    at.play_out()
    assert race(*(partial(rematch, at.id, user) for user in both)) == [DONE, DONE]
    assert sorted(Table.objects.values_list("status", flat=True)) == ["finished", "running"]


def test_two_who_ask_for_a_quick_game_find_each_other():
    assert race(*(partial(quick_game, user, "tiny") for user in people(2))) == [DONE, DONE]
    assert len(Table.objects.get().people) == 2


BANK = {"minutes": 3, "increment": 10}


@pytest.mark.parametrize("spare", [-1, 0.02, 0.05, 1])
def test_a_move_meets_the_end_of_its_bank(clock, spare):
    """Either the move is in time and no bank has run out, or it is lost on time with no move."""
    at = running(*people(2), bank=BANK, stake=50)
    mover, move, seq = at.mover, last_move(at), at.table.seq
    clock.advance(at.table.due_at - spare - site_clock.seconds())
    outcome, *_ = race(move, *[partial(dispatch.run, at.id, seq)] * 2)
    table = at.table
    assert (outcome, at.causes[seq:], table.status, balances(mover)) in [
        (DONE, ["person"], "running", [450]),
        ("out_of_time", ["flag"], "finished", [450]),
        ("over", ["flag"], "finished", [450]),
    ]
    assert spare > 0 or table.is_over
    assert (table.seats[0].time_used < 180) == (outcome == DONE)


def test_both_resign_at_once():
    for _ in ROUNDS:
        both = people(2)
        at = running(*both, bank=BANK, stake=50)
        outcomes = race(*(partial(resign, at.id, user.pk) for user in both))
        assert sorted(outcomes) == [DONE, "over"]
        assert balances(*both) == [450 if outcome == DONE else 550 for outcome in outcomes]
