import pytest

from lobby.tables.actions import aborting, leaving, moves, stand_in
from tests.tables.helpers import (
    KEEP,
    against_computer,
    audit,
    balances,
    hearing,
    people,
    person,
    refused,
    run_what_is_due,
    running,
)

pytestmark = pytest.mark.django_db
DAY = 86_400


def test_leaving_costs_ten_points_and_the_stake_and_the_computer_plays_on():
    leaver, *others = people(3)
    at = running(leaver, *others, stake=50)
    assert at.shown["leave_cost"] == {"points": 10, "taler": 50}
    with hearing("points_earned") as booked, hearing("ranked") as ranked:
        leaving.leave(at.id, leaver.pk)
        assert [(said["user_id"], said["points"]) for said in booked] == [(leaver.pk, -10)]
        with refused("left"):
            moves.play(at.id, leaver.pk, at.table.seq, KEEP)
        at.play_out()
    index = at.table.index_of(leaver.pk)
    assert at.table.rows.filter(seat=index, cause="computer").count() == 4
    assert at.table.result["points"][index] == -10
    assert sorted(said["user_id"] for said in booked) == [user.pk for user in (leaver, *others)]
    [ranks] = [said["ranks"] for said in ranked]
    assert ranks[leaver.pk] > max(ranks[other.pk] for other in others)
    assert (balances(leaver), sum(balances(*others))) == ([450], 1050)
    audit()


def test_the_last_person_gets_the_pot_at_once_and_may_finish_for_points():
    leaver, last = people(2)
    at = running(leaver, last, stake=100)
    with hearing("points_earned") as booked, hearing("ranked") as ranked:
        leaving.leave(at.id, leaver.pk)
        assert (at.table.status, balances(leaver, last)) == ("running", [400, 600])
        assert at.shown["clock"] is None
        at.play_out()
    assert [said["ranks"][last.pk] for said in ranked] == [1]
    assert booked[-1]["user_id"] == last.pk
    assert booked[-1]["points"] == at.table.result["points"][at.table.index_of(last.pk)]
    assert balances(leaver, last) == [400, 600]


def test_the_last_person_may_go_for_free_with_no_points():
    leaver, last = people(2)
    at = running(leaver, last, stake=100)
    leaving.leave(at.id, leaver.pk)
    assert at.shown["leave_cost"] == {"points": 0, "taler": 0}
    with hearing("points_earned") as booked:
        table = leaving.leave(at.id, last.pk)
    own = table.index_of(last.pk)
    assert (table.status, booked, balances(last)) == ("finished", [], [600])
    assert (table.result["ranks"][own], table.result["points"][own]) == (1, 0)
    audit()


def test_a_game_against_the_computer_is_given_up_at_no_cost():
    user = person()
    at = against_computer(user)
    with hearing("points_earned") as booked:
        assert leaving.leave(at.id, user.pk).status == "aborted"
    assert booked == []


@pytest.mark.parametrize(("absent", "left"), [(200, False), (301, True)])
def test_idle_and_disconnected_for_five_minutes_at_the_end_is_leaving(clock, absent, left):
    at = running(*people(2), stake=10)
    gone, stays = at.seated
    at.play_until(lambda table: table.moves == 10, winner=gone)
    at.disconnect(gone)
    clock.advance(absent)
    run_what_is_due()
    at.move()
    assert (at.table.status, at.seat(gone).left) == ("finished", left)
    assert balances(gone, stays) == ([490, 510] if left else [510, 490])
    assert (at.causes[-1] == "leave") == left
    assert (at.table.result["ranks"], at.shown["played_out"]) == ([2, 1] if left else [1, 2], True)
    audit()


def test_whoever_returns_before_the_end_has_not_left(clock):
    at = running(*people(2))
    gone = at.mover
    at.disconnect(gone)
    clock.advance(1000)
    run_what_is_due()
    at.connect(gone)
    at.play_out()
    assert not at.seat(gone).left


def test_with_no_clock_not_moving_for_seven_days_is_leaving(clock):
    at = running(*people(2), stake=25, clocks={"clock": None}, connected=False)
    slow, other = at.seated
    clock.advance(7 * DAY - 60)
    run_what_is_due()
    assert not at.seat(slow).left
    clock.advance(60)
    run_what_is_due()
    assert (at.seat(slow).left, balances(slow, other)) == (True, [475, 525])


def test_the_others_may_agree_on_a_stand_in_and_then_no_rating_moves(clock):
    at = running(*people(3), clocks={"clock": None})
    gone, second, third = at.seated
    at.disconnect(gone)
    with refused("not_absent"):
        stand_in.agree_to_stand_in(at.id, second.pk, 0)
    clock.advance(300)
    stand_in.agree_to_stand_in(at.id, second.pk, 0)
    run_what_is_due()
    assert at.table.moves == 0
    stand_in.agree_to_stand_in(at.id, third.pk, 0)
    run_what_is_due()
    assert at.causes[-1] == "computer"
    at.connect(gone)
    with hearing("ranked") as ranked:
        at.play_out()
    assert at.causes.count("computer") == 1
    assert ranked == []


def test_nobody_can_force_a_move_for_a_stake(clock):
    at = running(*people(2), stake=10, clocks={"clock": None})
    gone, other = at.seated
    at.disconnect(gone)
    clock.advance(DAY)
    with refused("has_stake"):
        stand_in.agree_to_stand_in(at.id, other.pk, 0)


def test_an_abort_returns_every_stake_that_is_still_in_the_pot():
    three = people(3)
    at = running(*three, stake=50)
    leaving.leave(at.id, three[0].pk)
    assert aborting.abort(at.id).status == "aborted"
    assert balances(*three) == [500] * 3
    with refused("over"):
        aborting.abort(at.id)
    audit()
