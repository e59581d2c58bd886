"""Whoever was away when a game with a clock began is not made to lose it."""

import pytest

from lobby.tables.actions import hosting, presence
from tests.tables.helpers import audit, balances, hearing, people, run_what_is_due, waiting

pytestmark = pytest.mark.django_db


def started_without_one(**settings):
    """The absent person is to move."""
    host, absent = people(2)
    at = waiting(host, absent, stake=50, **settings)
    at.connect(host)
    hosting.start(at.id, host.pk)
    while at.mover != absent:
        at.move()
    return at, host, absent


@pytest.mark.parametrize("game", ["tiny", "borgo", "orbit"])
def test_the_game_is_aborted_at_their_first_timeout_and_costs_nobody(game, clock):
    at, host, absent = started_without_one(game=game)
    with hearing("points_earned") as booked, hearing("ranked") as ranked:
        clock.advance(10)
        run_what_is_due()
        assert at.table.status == "running"
        clock.advance(200)
        run_what_is_due()
    assert (at.table.status, at.shown["end_reason"]) == ("aborted", "no_show")
    assert (booked, ranked, balances(host, absent)) == ([], [], [500, 500])
    assert at.table.rows.get(cause="abort").seat == at.table.index_of(absent.pk)
    audit()


def test_whoever_has_come_once_gets_an_ordinary_timeout(clock):
    at, _, absent = started_without_one()
    at.connect(absent)
    at.disconnect(absent)
    clock.advance(75)
    run_what_is_due()
    assert (at.table.status, at.causes[-1]) == ("running", "timeout")


def test_with_no_clock_the_game_waits_for_them(clock):
    at, _, _ = started_without_one(clocks={"clock": None})
    clock.advance(86_400)
    run_what_is_due()
    assert at.table.status == "running"


def test_a_connection_that_had_gone_silent_before_the_start_counts_as_away(clock):
    host, absent = people(2)
    at = waiting(host, absent)
    at.connect(host, absent)
    clock.advance(20)
    hosting.start(at.id, host.pk)
    while at.mover != absent:
        at.move()
    clock.advance(5)
    presence.set_socket(at.id, absent.pk, "web test", False, silent_for=10)
    clock.advance(75)
    run_what_is_due()
    assert at.shown["end_reason"] == "no_show"
