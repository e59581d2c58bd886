"""A tournament's table: its start, forfeits, and what it does not offer."""

import pytest

from lobby import clock as site_clock
from lobby.accounts import blocking
from lobby.jobs.models import Outage
from lobby.tables.actions import advice, hosting, joining, leaving, stand_in
from lobby.tables.actions.rematch import rematch
from lobby.tables.due import clean_up
from lobby.tables.models import Table
from tests.tables.helpers import against_computer, audit, hearing, person, refused
from tests.tournaments.helpers import DAY, MINUTE, Cup, begin, run_jobs, table_of, told, users

pytestmark = pytest.mark.django_db


def called(count=2, **settings):
    cup = Cup(count, **settings)
    cup.next()
    return cup, table_of(cup.games[0]), *users(cup.games[0])


@pytest.mark.parametrize("table", [{}, {"clocks": {"clock": None}}, {"bank": {"minutes": 3}}])
def test_a_live_game_starts_when_its_people_are_there(table):
    _, at, ada, bob = called(table=table)
    at.connect(ada)
    run_jobs()
    assert at.table.status == "waiting"
    at.connect(bob)
    run_jobs()
    assert (at.table.status, at.mover, at.shown["forfeits_at"]) == ("running", ada, None)


def test_it_has_no_host_no_free_seat_no_advice_and_no_rematch():
    cup, at, ada, _ = called()
    for user in (ada, cup.organiser):
        with refused("not_host"):
            hosting.start(at.id, user.pk)
        with refused("not_host"):
            hosting.free_seat(at.id, user.pk, 1)
    with refused("full"):
        joining.join(at.id, person())
    begin(cup.games[0])
    with refused("no_advice"):
        advice.advise(at.id, ada.pk)
    at.play_out()
    with refused("no_rematch"):
        rematch(at.id, ada)


@pytest.mark.parametrize("table", [{}, {"days": 1}])
def test_neither_a_table_limit_nor_a_block_keeps_anyone_from_it(settings, table):
    settings.MAX_TABLES = settings.MAX_SLOW_TABLES = 1
    cup = Cup(2, table=table)
    ada, bob = cup.players
    against_computer(ada)
    blocking.block(ada, bob.pk)
    cup.next()
    assert begin(cup.games[0]).table.status == "running"
    against_computer(bob)


def test_who_is_missing_after_five_minutes_forfeits_at_no_other_cost(wait):
    cup, at, ada, bob = called()
    at.connect(bob)
    at.disconnect(bob)  # His phone has gone to sleep.
    wait(5 * MINUTE - 5)
    assert at.table.status == "waiting"
    with hearing("points_earned") as points, hearing("ranked") as ratings:
        wait(6)
    assert (at.table.end_reason, points, ratings) == ("no_show", [], [])
    assert (cup.wins, cup.games[0].outcome, cup.games[0].absent) == (
        {ada: 0, bob: 1},
        "forfeit",
        [0],
    )
    assert told(ada)[-1].startswith("You forfeited round 1.")
    audit()


@pytest.mark.parametrize("have_looked_in", [False, True])
def test_both_can_forfeit(wait, have_looked_in):
    cup, at, ada, bob = called()
    for user in (ada, bob) if have_looked_in else ():
        at.connect(user)
        at.disconnect(user)
    wait(5 * MINUTE + 1)
    assert (cup.wins, cup.step.action) == ({ada: 0, bob: 0}, "close")


def test_an_outage_causes_no_forfeit(clock, wait):
    _, at, _, _ = called()
    began = site_clock.seconds()
    clock.advance(20 * MINUTE)
    Outage.objects.create(start=began + MINUTE, end=site_clock.seconds())
    wait(4 * MINUTE - 5)
    assert at.table.status == "waiting"
    assert at.shown["forfeits_at"] / 1000 == pytest.approx(began + 24 * MINUTE, abs=2)
    wait(6)
    assert at.table.status == "aborted"


def test_two_forfeits_in_a_row_withdraw_and_two_apart_do_not(wait):
    cup = Cup(4, format="round_robin", rounds=2)
    lazy = cup.players[0]
    for comes, state in [(False, "in"), (True, "in"), (False, "in"), (False, "withdrawn")]:
        cup.next()
        if not comes:
            leaving.leave(cup.game_of(lazy).table_id, lazy.pk)
        cup.play_round()
        assert cup.entrant(lazy).state == state
    assert told(lazy)[-1] == "You were withdrawn after two forfeits in a row."
    cup.next()
    assert [len(game.entrants) for game in cup.view.rounds[-1].games] == [2, 1]


def test_a_larger_table_plays_without_whoever_is_missing(wait):
    cup, at, ada, bob, cem = called(3, seats=3, rounds=1)
    at.connect(bob, cem)
    wait(5 * MINUTE + 1)
    assert (at.seated, at.table.options["players"]) == ([bob, cem], 2)
    assert cup.step_of(ada).code == "wait_for_close"
    at.play_out(winner=cem)
    assert (cup.wins, cup.games[0].scores) == ({ada: 0, bob: 0.5, cem: 1}, [0, 0, 21])
    assert [line.difference for line in cup.view.standings] == [21, -21, 0]
    audit()


def test_leaving_decides_the_game_at_once_and_never_in_the_leavers_favour():
    cup, at, ada, bob = called()
    begin(cup.games[0]).move()
    leaving.leave(at.id, ada.pk)
    scores = cup.games[0].scores
    assert (at.table.status, cup.step.action, scores[0] > scores[1]) == ("running", "close", True)
    at.play_out()
    assert cup.games[0].scores == scores
    assert [(it.entrant.user, it.wins, it.difference) for it in cup.view.standings] == [
        (bob, 1, 0),
        (ada, 0, 0),
    ]


def test_clean_ups_leave_its_tables(wait):
    cup, at, _, _ = called()
    wait(5 * MINUTE + 1)
    wait(400 * DAY)
    clean_up.drop_ownerless_tables()
    assert not at.table.players.exists()
    assert Table.objects.get().id == cup.games[0].table_id


def test_running_out_of_time_loses_the_tournaments_game(wait):
    cup, at, ada, bob = called(table={"bank": {"minutes": 3}})
    begin(cup.games[0])
    wait(3 * MINUTE + 5)
    assert (cup.games[0].end_reason, cup.wins) == ("out_of_time", {ada: 0, bob: 1})
    assert at.table.is_over


def test_the_computer_stands_in_for_nobody(wait):
    cup, at, ada, bob = called(fee=10, table={"clocks": {"clock": None}})
    begin(cup.games[0]).disconnect(ada)
    wait(5 * MINUTE + 1)
    assert at.shown["seats"][0]["stand_in_from"] is None
    with refused("has_stake"):
        stand_in.agree_to_stand_in(at.id, bob.pk, 0)


def test_who_gets_up_from_a_larger_table_is_not_called_to_it():
    cup, at, ada, *_ = called(3, seats=3, rounds=1)
    leaving.leave(at.id, ada.pk)
    assert (at.table.status, cup.games[0].absent) == ("waiting", [0])
    assert cup.step_of(ada).code != "play"
