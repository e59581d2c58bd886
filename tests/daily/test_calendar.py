"""Midnight, the changes of time, the close, and a job that is missed or doubled."""

from datetime import date, datetime

import pytest
from django.conf import settings
from django.utils.module_loading import import_string

from lobby.contract import games
from lobby.daily import actions
from lobby.daily.models import Attempt, Deal, Outcome
from lobby.daily.overview import Overview
from lobby.tables.models import Table
from tests.daily.helpers import attempt, days_list, finished, play_on, set_time
from tests.tables.helpers import KEEP, people, person
from tests.tables.racing import race

pytestmark = pytest.mark.django_db


def today():
    return actions.todays_deal("tiny")


def test_the_scheduled_job_draws_each_games_deal_once_a_day(clock):
    job = import_string("lobby.daily.actions.rotate")
    assert "lobby.daily.actions.rotate" in settings.SCHEDULE
    for _ in range(2):
        job()
        job()
        clock.advance(86_400)
    assert Deal.objects.count() == 2 * len(games())
    assert len({deal.secret for deal in Deal.objects.all()}) == 2 * len(games())


def test_the_deal_changes_at_midnight_in_the_sites_time_zone(clock):
    set_time(clock, "2031-06-11 21:59:00+00:00")
    before = today()
    set_time(clock, "2031-06-11 22:00:00+00:00")
    assert (before.day, today().day) == (date(2031, 6, 11), date(2031, 6, 12))


@pytest.mark.parametrize(
    ("start", "length", "close"),
    [
        ("2031-03-29 00:00+01:00", "24\xa0h 0\xa0min", "2031-03-30 03:00+02:00"),
        ("2031-03-30 00:00+01:00", "23\xa0h 0\xa0min", "2031-03-31 02:00+02:00"),
        ("2031-10-25 00:00+02:00", "24\xa0h 0\xa0min", "2031-10-26 02:00+02:00"),
        ("2031-10-26 00:00+02:00", "25\xa0h 0\xa0min", "2031-10-27 02:00+01:00"),
    ],
)
def test_a_deal_closes_two_elapsed_hours_after_a_day_of_any_length(clock, start, length, close):
    set_time(clock, start)
    assert today().day == datetime.fromisoformat(start).date()
    assert Overview(today(), None).next_in == length
    assert today().closes_at == datetime.fromisoformat(close)


def test_the_hour_that_comes_twice_does_not_reopen_a_deal(clock):
    set_time(clock, "2031-10-25 23:00+02:00")
    deal, closed = today(), []
    for moment in ("01:59+02:00", "02:01+02:00", "02:01+01:00"):
        set_time(clock, f"2031-10-26 {moment}")
        closed.append(deal.is_closed)
    assert closed == [False, True, True]


def test_a_game_that_spans_midnight_counts_for_the_day_it_began(ada, clock):
    set_time(clock, "2031-06-11 23:55+02:00")
    deal, at = today(), attempt(ada)
    set_time(clock, "2031-06-12 01:55+02:00")
    actions.rotate()
    play_on(at, KEEP)
    assert days_list(ada, deal) == [(1, ada.username, at.table.result["daily"][0])]
    assert days_list(ada) == []
    assert not attempt(ada).table.practice


def test_yesterdays_open_attempt_does_not_stand_in_for_todays(ada, clock):
    yesterdays = attempt(ada)
    set_time(clock, "2031-06-12 00:30+02:00")
    assert attempt(ada).table.secret == today().secret != yesterdays.table.secret


@pytest.mark.parametrize("job_runs", [True, False])
def test_at_the_close_an_open_attempt_scores_nothing_and_goes_on_as_practice(ada, clock, job_runs):
    deal, at = today(), attempt(ada)
    set_time(clock, "2031-06-12 02:00+02:00")
    if job_runs:
        actions.rotate()
        assert at.table.practice
    assert days_list(ada, deal) == [(1, ada.username, 0)]
    play_on(at, KEEP)
    assert at.table.practice
    assert at.table.result["daily"][0] > 0
    assert days_list(ada, deal) == [(1, ada.username, 0)]
    assert Attempt.objects.get().outcome == Outcome.TOO_LATE


def test_the_close_leaves_a_finished_attempt_alone(ada, clock):
    deal, at = today(), finished(ada, KEEP)
    listed = days_list(ada)
    clock.advance(2 * 86_400)
    actions.rotate()
    assert days_list(ada, deal) == listed
    assert not at.table.practice


def test_if_the_job_has_missed_the_first_visitor_draws_the_deal_once(client):
    client.get("/tiny/")
    secret = Deal.objects.get().secret
    client.get("/tiny/")
    actions.rotate()
    assert Deal.objects.get(game="tiny").secret == secret


@pytest.mark.django_db(transaction=True)
def test_two_jobs_at_once_draw_one_deal_and_close_each_attempt_once(clock):
    at = attempt(person())
    set_time(clock, "2031-06-12 03:00+02:00")
    race(actions.rotate, actions.rotate)
    assert Deal.objects.filter(day=date(2031, 6, 12)).count() == len(games())
    assert Attempt.objects.get().outcome == Outcome.TOO_LATE
    assert at.table.practice


@pytest.mark.django_db(transaction=True)
def test_two_first_attempts_started_at_once_are_one(clock):
    user = person()
    for _ in range(3):
        tables = []
        race(*[lambda tables=tables: tables.append(attempt(user).id)] * 2)
        assert tables == [Attempt.objects.get(deal=today()).table_id] * 2
        clock.advance(86_400)
    assert Table.objects.count() == 3


@pytest.mark.django_db(transaction=True)
def test_two_first_visitors_at_once_get_one_deal():
    race(*(lambda user=user: attempt(user) for user in people(2)))
    assert [table.secret for table in Table.objects.all()] == [Deal.objects.get().secret] * 2
