import pytest

from lobby import clock as site_clock
from lobby.jobs.models import Outage
from lobby.tables.actions import pausing, presence, waking
from tests.tables.helpers import GIVE, balances, people, refused, run_what_is_due, running

pytestmark = pytest.mark.django_db
CLOCK, GRACE, DAY = 60, 10, 86_400
SLACK = 5  # The machine's own clock runs on during a test.


def seconds_left(at):
    return at.shown["clock"]["grace_ends"] / 1000 - site_clock.seconds()


def about(seconds):
    return pytest.approx(seconds, abs=SLACK)


@pytest.mark.parametrize(("tempo", "showing"), [("normal", 200), ("fast", 100)])
def test_the_clock_starts_when_the_table_has_finished_showing(settings, tempo, showing):
    settings.SHOWING_FACTOR = 1000
    at = running(*people(2), tempo=tempo)
    before = at.table.shown_until
    assert at.move().shown_until - before == pytest.approx(showing)
    shown = at.shown["clock"]
    assert shown["starts"] == site_clock.millis(at.table.shown_until)
    assert shown["ends"] - shown["starts"] == pytest.approx(CLOCK * 1000, abs=1)
    assert shown["grace_ends"] - shown["ends"] == pytest.approx(GRACE * 1000, abs=1)


def test_after_the_grace_the_least_move_is_made_and_a_notice_stays(wait):
    at = running(*people(2))
    slow = at.mover
    wait(CLOCK + 1)
    assert at.table.moves == 0
    wait(GRACE)
    assert at.causes[-1] == "timeout"
    notice = {"seq": at.table.seq, "move": GIVE}
    at.move()
    at.move()
    assert at.seat(slow).notice == notice
    waking.dismiss_notice(at.id, slow.pk)
    assert at.seat(slow).notice is None


def time_out(at, wait, times):
    """The seat to move misses so many turns, and the other makes its own."""
    for _ in range(times):
        wait(seconds_left(at) + 0.1)
        at.move()


def test_three_timeouts_in_a_row_leave_only_the_grace(wait):
    at = running(*people(2))
    slow = at.mover
    time_out(at, wait, 2)
    assert not at.seat(slow).idle
    time_out(at, wait, 1)
    assert at.seat(slow).idle
    assert seconds_left(at) == about(GRACE)
    waking.here(at.id, slow.pk)
    assert seconds_left(at) == about(CLOCK + GRACE)


def test_a_move_in_between_starts_the_count_again(wait):
    at = running(*people(2))
    time_out(at, wait, 2)
    at.move()
    at.move()
    time_out(at, wait, 2)
    assert not at.table.seats[0].idle


def test_one_timeout_while_disconnected_leaves_no_time_until_the_return(wait):
    at = running(*people(2))
    gone = at.mover
    at.disconnect(gone)
    time_out(at, wait, 1)
    assert seconds_left(at) == about(0)
    at.connect(gone)
    assert not at.seat(gone).idle
    assert seconds_left(at) == about(CLOCK + GRACE)


def test_a_missed_follow_round_never_counts_towards_idle(wait):
    at = running(*people(2), game="orbit")
    while at.table.clock_name == "clock":
        state = _state(at)
        # With one card in the bay, a turn leaves nothing to follow.
        docks_on = state.phase == "docking" and len(state.bay) < 3
        at.move({"do": "reveal"} if docks_on else at.table.rules.least_move(state, None))
    follower = at.mover
    at.disconnect(follower)
    assert at.shown["clock"]["ends"] - at.shown["clock"]["starts"] == pytest.approx(30_000, abs=1)
    wait(seconds_left(at) + 0.1)
    assert at.seat(follower).notice
    assert (at.seat(follower).timeouts, at.seat(follower).idle) == (0, False)


def _state(at):
    table = at.table
    return table.rules.load(table.state.encode(), table.state_format)


def test_clocks_stand_still_while_everyone_is_disconnected(wait):
    both = people(2)
    at = running(*both)
    wait(30)
    at.disconnect(*both)
    wait(3600)
    assert at.shown["stopped"]["why"] == "deserted"
    at.connect(both[0])
    assert (at.table.moves, seconds_left(at)) == (0, about(40))


def test_clocks_stand_still_while_all_agree_to_pause(wait):
    first, second = people(2)
    at = running(first, second)
    pausing.pause(at.id, first.pk, True)
    wait(30)
    assert at.shown["stopped"] is None
    pausing.pause(at.id, second.pk, True)
    wait(3600)
    assert at.shown["stopped"]["why"] == "paused"
    pausing.pause(at.id, first.pk, False)
    assert (at.table.moves, seconds_left(at)) == (0, about(40))
    assert not at.seat(second).wants_pause


def test_a_table_with_no_clock_has_no_pause():
    at = running(*people(2), clocks={"clock": None})
    with refused("no_clock"):
        pausing.pause(at.id, at.mover.pk, True)


def test_an_outage_causes_no_timeout_and_is_given_back_once(clock, wait):
    at = running(*people(2))
    wait(30)
    start = site_clock.seconds()
    clock.advance(600)
    Outage.objects.create(start=start, end=site_clock.seconds())
    run_what_is_due()
    waking.here(at.id, at.mover.pk)
    assert (at.table.moves, seconds_left(at)) == (0, about(40))
    wait(41)
    assert at.causes[-1] == "timeout"


def test_a_table_deserted_for_a_day_is_aborted_with_refunds(wait):
    both = people(2)
    at = running(*both, stake=100)
    at.disconnect(*both)
    wait(DAY - 60)
    assert at.table.status == "running"
    wait(60)
    assert (at.table.status, balances(*both)) == ("aborted", [500, 500])


def test_a_request_counts_as_being_connected_for_a_minute(wait):
    first, second = people(2)
    at = running(first, second, connected=False, clocks={"clock": 120})
    presence.note_request(at.table, first.pk)
    wait(50)
    assert at.shown["stopped"] is None
    wait(3600)
    assert at.shown["stopped"]["why"] == "deserted"
    presence.note_request(at.table, second.pk)
    assert (at.table.moves, seconds_left(at)) == (0, about(70))


def test_one_no_ends_the_request_for_a_pause_and_reaches_the_asker():
    asker, willing, unwilling = people(3)
    at = running(asker, willing, unwilling)
    for user in (asker, willing):
        pausing.pause(at.id, user.pk, True)
    pausing.refuse(at.id, unwilling.pk)
    seats = [at.seat(user) for user in (asker, willing)]
    assert [(s.wants_pause, s.pause_refused_by) for s in seats] == [(False, unwilling.pk)] * 2
    pausing.pause(at.id, asker.pk, True)
    assert at.seat(asker).pause_refused_by is None
