"""A bank of time: what runs it, what stops it, and what running out costs."""

import pytest

from lobby import clock as site_clock
from lobby.jobs.models import Mark, Outage
from lobby.tables.actions import hosting, leaving, pausing, presence, stand_in, waking
from lobby.tables.core import time_controls
from lobby.tables.models import Table
from tests.tables.helpers import (
    audit,
    balances,
    hearing,
    people,
    person,
    refused,
    run_what_is_due,
    running,
    waiting,
)

pytestmark = pytest.mark.django_db
THREE = {"minutes": 3, "increment": 0}
SERVER = "web asked"


def left(at):
    return [ms and ms / 1000 for ms in at.shown["banks"]]


def about(*seconds):
    """The machine's own clock runs on during a test."""
    return pytest.approx(list(seconds), abs=3)


def test_only_the_movers_bank_runs_and_each_decision_gains_the_increment(wait):
    at = running(*people(2), bank={"minutes": 5, "increment": 10})
    wait(40)
    assert left(at) == about(260, 300)
    at.move()
    wait(100)
    assert left(at) == about(270, 200)
    at.move()
    at.move()
    assert left(at) == about(280, 210)
    assert Table.objects.filter(time_controls.LIVE_CLOCK_RUNS, pk=at.id).exists()


def test_a_bank_starts_when_the_table_has_finished_showing(settings, wait):
    settings.SHOWING_FACTOR = 1000  # The first draw takes 100 seconds to show.
    at = running(*people(2), bank=THREE)
    wait(90)
    assert left(at) == [180, 180]
    wait(40)
    at.move()
    assert left(at) == about(150, 180)


def test_a_refused_move_gains_nothing(wait):
    at = running(*people(2), bank={"minutes": 3, "increment": 10})
    with refused("illegal_move"):
        at.move({"do": "dance"})
    assert left(at) == about(180, 180)


def test_with_two_seats_running_out_ends_the_game_with_no_grace_and_no_penalty(wait):
    at = running(*people(2), bank=THREE, stake=50)
    loser, winner = at.seated
    wait(175)
    assert at.table.status == "running"
    with hearing("points_earned") as booked:
        wait(6)
    table = at.table
    assert (table.status, table.end_reason, table.moves) == ("finished", "out_of_time", 0)
    assert (table.result["ranks"], table.result["points"]) == ([2, 1], [0, 0])
    assert [(each["user_id"], each["points"]) for each in booked] == [(loser.pk, 0)]
    assert [(seat.lost_by, seat.left) for seat in table.seats] == [
        ("out_of_time", False),
        (None, False),
    ]
    assert (at.causes[-1], left(at), balances(loser, winner)) == ("flag", [0, 180], [450, 550])
    audit()


def test_with_more_seats_the_computer_plays_on_and_the_others_keep_their_banks(wait):
    at = running(*people(3), bank=THREE, stake=10)
    loser = at.mover
    wait(181)
    assert (at.table.status, at.causes[-2:]) == ("running", ["flag", "computer"])
    assert left(at) == about(0, 180, 180)
    at.play_out()
    result = at.table.result
    assert (result["ranks"][0], result["points"][0], balances(loser)) == (3, 0, [490])
    audit()


def test_no_bank_runs_for_the_last_person_or_a_computer(wait):
    at = running(*people(2), players=3, bank=THREE)
    run_what_is_due()
    mover = at.mover
    wait(30)
    leaving.leave(at.id, next(user for user in at.seated if user != mover).pk)
    wait(3600)
    assert (at.table.status, at.mover) == ("running", mover)
    assert left(at).count(None) == 1
    assert [left(at)[at.table.to_move]] == about(150)


def test_a_move_after_the_end_loses_on_time_though_no_job_has_run(clock):
    at = running(*people(2), bank={"minutes": 3, "increment": 10})
    clock.advance(181)
    with refused("out_of_time"):
        at.move()
    assert (at.table.end_reason, at.table.moves, left(at)) == ("out_of_time", 0, [0, 180])


def test_being_away_makes_no_seat_idle(wait):
    at = running(*people(2), bank=THREE)
    away = at.mover
    at.disconnect(away)
    wait(170)
    assert (at.table.moves, at.seat(away).idle, left(at)) == (0, False, about(10, 180))


def test_a_bank_stands_in_a_pause_and_while_all_are_away(wait):
    at = running(*people(2), bank=THREE)
    wait(20)
    for user in at.seated:
        pausing.pause(at.id, user.pk, True)
    wait(900)
    assert left(at) == about(160, 180)
    at.move()  # This ends the pause.
    wait(30)
    at.disconnect(*at.seated)
    wait(900)
    at.connect(*at.seated)
    wait(10)
    assert left(at) == about(160, 140)


@pytest.mark.parametrize("first_to_notice", ["job", "move"])
def test_an_outage_is_given_back_once(clock, wait, first_to_notice):
    at = running(*people(2), bank=THREE)
    wait(30)
    start = site_clock.seconds()
    clock.advance(600)
    Outage.objects.create(start=start, end=site_clock.seconds())
    if first_to_notice == "job":
        run_what_is_due()
    at.move()
    wait(20)
    assert (at.table.status, left(at)) == ("running", about(150, 160))


def test_a_system_clock_that_is_set_back_neither_costs_nor_gives_time(clock, wait):
    wait(7200)
    at = running(*people(2), bank=THREE)
    wait(30)
    waking.here(at.id, at.mover.pk)
    clock.advance(-3600)
    at.move()
    wait(20)
    assert left(at) == about(150, 160)


def test_nobody_loses_on_time_until_somebody_has_been_heard(wait):
    Mark.objects.create(name=SERVER, at=0)
    at = running(*people(2), connected=False, bank=THREE)
    for user in at.seated:
        presence.set_socket(at.id, user.pk, SERVER, True)
    wait(185)
    assert at.table.status == "running"
    for user in at.seated:
        presence.set_socket(at.id, user.pk, SERVER, False, silent_for=25)
    wait(3600)
    presence.set_socket(at.id, at.seated[1].pk, SERVER, True)
    assert left(at) == about(20, 180)
    wait(21)
    assert at.table.status == "running"
    presence.answer_roll_call(at.id, at.seated[1].pk)
    run_what_is_due()
    assert at.table.end_reason == "out_of_time"


def test_a_game_that_somebody_never_came_to_is_aborted(wait):
    host, absent = people(2)
    at = waiting(host, absent, bank=THREE, stake=50, first="guest")
    at.connect(host)
    hosting.start(at.id, host.pk)
    wait(181)
    assert (at.table.end_reason, balances(host, absent)) == ("no_show", [500, 500])


def test_a_stand_in_neither_uses_nor_earns_time(wait):
    at = running(*people(2), bank={"minutes": 10, "increment": 10})
    absent, other = at.seated
    at.disconnect(absent)
    wait(301)
    stand_in.agree_to_stand_in(at.id, other.pk, 0)
    wait(20)
    assert (at.causes[-1], left(at)) == ("computer", about(299, 600))


def test_a_table_that_starts_with_one_person_drops_its_match_settings():
    at = running(person(), bank=THREE, first="host", aids=False)
    shown = at.shown
    assert (shown["time_control"], shown["banks"]) == ("none", None)
    assert (shown["first"], shown["aids"]) == ("lot", True)
