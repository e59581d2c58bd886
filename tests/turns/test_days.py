"""A slow table: its start, its deadlines, and what missing them costs."""

import pytest

from lobby import clock as site_clock
from lobby.jobs.models import Outage
from lobby.tables.actions import hosting, joining, pausing, presence, stand_in
from lobby.tables.actions.opening import open_table
from lobby.tables.actions.rematch import rematch
from lobby.tables.core.change import changing
from lobby.tables.core.setup import Setup
from lobby.tables.reading import queries, turns
from tests.tables.helpers import (
    against_computer,
    audit,
    balances,
    hearing,
    people,
    person,
    refused,
    running,
    waiting,
)
from tests.turns.helpers import DAY, HOUR, least, play_to_follow_round, slow, time_left, wait

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "settings",
    [
        {"days": 2},
        {"days": 0},
        {"days": 3, "clocks": {"clock": 60}},
        {"days": 3, "bank": {"minutes": 5}},
        {"days": 3, "mode": "computer"},
    ],
)
def test_other_days_and_a_second_time_control_are_refused(settings):
    host = person()
    with refused("bad_setting"):
        open_table(host, Setup(**{"game": "tiny", "mode": "people", **settings}))
    assert not queries.unfinished(host)


@pytest.mark.parametrize("game", ["borgo", "orbit"])
@pytest.mark.parametrize("days", [1, 3, 7])
def test_it_starts_when_full_with_nobody_connected(game, days, clock):
    host, guest = people(2)
    at = waiting(host, game=game, days=days)
    wait(clock, 13 * DAY)
    joining.join(at.id, guest)
    assert at.table.status == "running"
    assert (at.shown["time_control"], at.shown["days"], at.shown["clock"]) == ("days", days, None)
    assert time_left(at) == days * DAY


def test_it_waits_fourteen_days_and_keeps_its_host(clock):
    host, guest = people(2)
    at = waiting(host, guest, players=3, days=3, stake=50)
    at.connect(guest)
    wait(clock, 14 * DAY - HOUR)
    assert (at.table.status, at.table.host_id) == ("waiting", host.pk)
    wait(clock, HOUR)
    assert at.table.status == "aborted"
    assert balances(host, guest) == [500, 500]


def test_started_alone_it_is_a_game_against_the_computer():
    host = person()
    at = waiting(host, days=3)
    hosting.start(at.id, host.pk, fill=True)
    assert (at.table.mode, at.shown["days"], at.shown["deadline"]) == ("computer", None, None)


def test_slow_tables_have_a_limit_of_their_own(settings):
    settings.MAX_TABLES, settings.MAX_SLOW_TABLES = 1, 2
    host = person()
    waiting(host, days=1)
    against_computer(host)
    waiting(host, days=7)
    with refused("too_many_tables"):
        joining.join(waiting(person(), days=3).id, host)
    with refused("too_many_tables"):
        waiting(host)


def test_nothing_about_being_connected_applies(clock):
    at, _, second = slow(days=7)
    at.connect(second)
    wait(clock, HOUR)
    with refused("slow"):
        stand_in.agree_to_stand_in(at.id, second.pk, 0)
    at.disconnect(second)
    wait(clock, 2 * DAY)
    assert at.shown["stopped"] is None
    assert time_left(at) == 5 * DAY - HOUR
    wait(clock, 5 * DAY)
    assert at.causes[-1] == "timeout"
    marks = [(seat["away"], seat["idle"], seat["stand_in_from"]) for seat in at.shown["seats"]]
    assert marks == [(False, False, None)] * 2


def test_one_deadline_covers_the_decisions_of_a_turn(clock):
    at, first, _ = slow(game="orbit")
    deadline = at.shown["deadline"]
    wait(clock, 20 * HOUR)
    at.move(least(at))
    assert (at.mover, at.shown["deadline"]) == (first, deadline)


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_at_the_deadline_the_computer_makes_the_whole_turn(game, clock):
    at, first, second = slow(game=game)
    wait(clock, DAY - 60)
    assert at.table.moves == 0
    wait(clock, 60)
    assert at.mover == second
    assert set(at.causes[3:]) == {"timeout"}
    assert at.seat(first).notice["last_chance"] is True
    assert time_left(at) == DAY
    audit()


def test_a_second_miss_in_a_row_is_leaving_even_after_a_visit(clock):
    at, first, second = slow(stake=50)
    wait(clock, DAY)
    at.move()
    at.connect(first)
    presence.note_request(at.table, first.pk)
    with hearing("points_earned") as booked:
        wait(clock, DAY)
    assert at.seat(first).left
    assert [(each["user_id"], each["points"]) for each in booked] == [(first.pk, -10)]
    assert balances(first, second) == [450, 550]
    assert at.shown["deadline"] is None


def test_a_turn_made_in_time_ends_the_row_of_misses(clock):
    at, first, _ = slow()
    wait(clock, DAY)
    for _ in range(3):
        at.move()
    assert at.seat(first).notice is None
    wait(clock, DAY)
    assert not at.seat(first).left


def test_a_missed_follow_round_never_counts_and_leaves_the_own_turn_whole(clock):
    at, *_ = slow(game="orbit")
    play_to_follow_round(at)
    follower = at.mover
    with changing(at.id) as change:
        change.table.seat_of(follower.pk).missed = 1
    assert time_left(at) == DAY
    wait(clock, DAY)
    assert at.table.rows.latest("seq").move == {"do": "pass"}
    assert (at.mover, at.seat(follower).missed, at.seat(follower).left) == (follower, 1, False)
    assert time_left(at) == DAY


def test_days_stand_still_only_when_all_agree_to_pause(clock):
    at, first, second = slow()
    at.connect(first)
    pausing.pause(at.id, first.pk, True)
    wait(clock, 6 * HOUR)
    assert time_left(at) == 18 * HOUR
    pausing.pause(at.id, second.pk, True)
    wait(clock, 9 * DAY)
    assert (at.shown["deadline"], at.shown["stopped"]["why"]) == (None, "paused")
    pausing.pause(at.id, second.pk, False)
    assert time_left(at) == 18 * HOUR


def outage(handed_in, seconds):
    start = site_clock.seconds()
    handed_in.advance(seconds)
    Outage.objects.create(start=start, end=start + seconds)


def test_an_outage_is_given_back_and_causes_no_miss(clock):
    at, *_ = slow()
    wait(clock, 6 * HOUR)
    outage(clock, 3 * DAY)
    wait(clock, 0)
    assert at.table.moves == 0
    assert time_left(at) == 18 * HOUR


def test_a_move_within_a_turn_keeps_the_time_that_an_outage_took(clock):
    at, *_ = slow(game="orbit")
    outage(clock, 10 * HOUR)
    at.move(least(at))
    assert time_left(at) == DAY


def test_a_clock_that_is_set_back_adds_no_days(clock):
    clock.advance(30 * DAY)
    at, first, _ = slow()
    clock.advance(-30 * DAY)
    at.connect(first)
    assert time_left(at) == DAY


def test_a_list_has_the_nearest_deadline_first_and_allows_for_outages(
    clock, django_assert_num_queries
):
    you = person()
    tables = [waiting(you, person(), days=days, first="host") for days in (7, 1, 3)]
    outage(clock, HOUR)
    with django_assert_num_queries(3):
        listed = turns.by_deadline(queries.awaiting(you))
        left = [turns.listed_deadline(table) - site_clock.seconds() for table in listed]
    assert [table.id for table in listed] == [tables[n].id for n in (1, 2, 0)]
    assert left == pytest.approx([DAY, 3 * DAY, 7 * DAY], abs=20)


def test_a_rematch_has_the_same_days():
    at, first, _ = slow(days=3)
    at.play_out()
    assert rematch(at.id, first).days == 3


def test_every_time_control_names_its_deadline():
    by_move = running(*people(2), clocks={"clock": 30})
    assert by_move.shown["deadline"] == by_move.shown["clock"]["grace_ends"]
    by_move.disconnect(*by_move.seated)
    assert by_move.shown["deadline"] is None
    assert time_left(running(*people(2), connected=False, clocks={"clock": None})) == 7 * DAY
    assert against_computer(person()).shown["deadline"] is None


def test_a_slow_rematch_is_listed_only_once_it_starts():
    at, first, second = slow(stake=50)
    at.play_out()
    assert not rematch(at.id, first).listed
    assert rematch(at.id, second).listed
