from random import Random

import pytest

from leaderboards import lists, upkeep
from leaderboards.models import Rating, Result, Tally, Total
from leaderboards.periods import SUMMED, Period
from lobby.accounts import erasure, export
from lobby.tables import signals
from lobby.tables.actions import aborting, leaving
from lobby.tables.core import ending
from lobby.tables.core.change import changing
from tests.accounts.helpers import sign_up
from tests.daily.helpers import finished, set_time
from tests.leaderboards.helpers import board, give, played
from tests.tables.helpers import people, person, running
from tests.tables.racing import race

pytestmark = pytest.mark.django_db


def test_a_game_counts_in_all_four_periods_and_computers_are_not_listed(ada):
    total = played(ada)[1] + played(ada)[1]
    assert [board(period) for period in SUMMED] == [[(1, ada.username, total)]] * 4


def test_a_day_a_week_and_a_month_start_afresh_at_local_midnight(ada, clock):
    def sums():
        return [sum(points for *_, points in board(period)) for period in SUMMED]

    set_time(clock, "2031-06-29 23:59+02:00")  # a Sunday
    give(ada, 1)
    set_time(clock, "2031-06-30 00:00+02:00")
    give(ada, 10)
    assert sums() == [10, 10, 11, 11]
    set_time(clock, "2031-07-01 00:00+02:00")
    give(ada, 100)
    assert sums() == [100, 110, 100, 111]


def test_the_leavers_penalty_is_booked_with_the_leaving_and_is_all_they_get():
    leaver, stayer = people(2)
    at = running(leaver, stayer)
    leaving.leave(at.id, leaver.pk)
    assert board("day") == [(1, leaver.username, -10)]
    at.play_out()
    points = at.table.result["points"][at.table.index_of(stayer.pk)]
    assert board("day") == [(1, stayer.username, points), (2, leaver.username, -10)]


def test_the_last_person_who_goes_before_the_game_is_under_way_has_won_nothing():
    leaver, last = people(2)
    at = running(leaver, last)
    leaving.leave(at.id, leaver.pk)
    leaving.leave(at.id, last.pk)
    assert board() == [(1, leaver.username, -10)]
    assert not Result.objects.filter(user=last).exists()


def test_daily_deals_and_aborted_games_count_for_nothing(ada):
    finished(ada)
    aborting.abort(running(ada, person()).id)
    assert not Result.objects.exists()
    assert board() == board("rating") == []


def test_an_ending_that_is_told_again_counts_once():
    winner, loser = people(2)
    at = running(winner, loser)
    at.play_out(winner)
    before = board(), board("rating")
    with changing(at.id) as change:
        change.table.settled = False
        ending.finish(change)
    assert (board(), board("rating")) == before
    assert (Result.objects.count(), Rating.objects.count()) == (2, 2)


def test_an_ending_that_fails_counts_nothing_and_its_retry_once():
    def crash(**_):
        raise ConnectionError

    winner, loser = people(2)
    at = running(winner, loser)
    at.play_to_last_move(winner)
    signals.table_ended.connect(crash)
    try:
        with pytest.raises(ConnectionError):
            at.play_out(winner)
    finally:
        signals.table_ended.disconnect(crash)
    assert board() == board("rating") == []
    at.play_out(winner)
    assert board() == [(1, winner.username, 42 + 10), (2, loser.username, 0)]


@pytest.mark.django_db(transaction=True)
def test_two_tables_of_the_same_people_that_end_at_once_both_count():
    winner, loser = people(2)
    tables = [running(winner, loser), running(loser, winner)]
    for at in tables:
        at.play_to_last_move(winner)
    race(*(lambda at=at: at.play_out(winner) for at in tables), upkeep.fold_tallies)
    assert board() == [(1, winner.username, 2 * 52), (2, loser.username, 0)]
    assert lists.place("tiny", Period.ALL, loser).rank == 2
    first, second = Rating.objects.filter(user=winner).order_by("pk")
    assert second.value - second.change == first.value


@pytest.mark.django_db(transaction=True)
def test_two_jobs_that_fold_at_once_lose_nobody():
    users = people(3)
    for user in users * 2:
        give(user, 5)
    race(upkeep.fold_tallies, upkeep.fold_tallies)
    assert list(Tally.objects.filter(board="tiny all").values_list("points", "people")) == [(10, 3)]


def test_a_guest_is_not_listed_and_keeps_the_points_on_signing_up(client):
    guest = person(is_guest=True)
    points = played(guest)[1]
    assert board() == []
    client.force_login(guest)
    sign_up(client, "Grace")
    assert board("day") == [(1, "Grace", points)]


def test_a_guest_who_was_cleaned_up_does_not_stop_an_ending(ada):
    guest = person(is_guest=True)
    at = running(ada, guest, person())
    erasure.erase(guest)
    at.play_out()
    assert len(board()) == len(board("rating")) == 2


def test_results_are_exported_and_go_with_the_account():
    winner, loser = people(2)
    running(winner, loser).play_out(winner)
    data = export.data_of(winner)
    assert [result["points"] for result in data["results"]] == [52]
    assert len(data["ratings"]) == 1
    erasure.erase(winner)
    assert lists.place("tiny", Period.ALL, loser).rank == 1
    assert not any(model.objects.filter(user=winner).exists() for model in (Result, Rating, Total))


def test_past_boards_are_dropped_and_the_present_ones_kept(ada, clock):
    give(ada, 1)
    set_time(clock, "2031-06-20 12:00+02:00")
    give(ada, 1)
    upkeep.drop_past_boards()
    kept = {"tiny day 2031-06-20", "tiny week 2031-06-16", "tiny month 2031-06-01", "tiny all"}
    for model in (Total, Tally):
        assert set(model.objects.values_list("board", flat=True)) == kept


def test_ranks_always_equal_a_plain_count_and_equal_sums_share_the_better_one():
    rng, users = Random(6), people(9)
    points = {}
    for _ in range(80):
        user = rng.choice(users)
        if (dice := rng.random()) < 0.7:
            gain = rng.choice([-10, 0, 10, 20])
            points[user] = points.get(user, 0) + gain
            give(user, gain)
        elif dice < 0.9:
            flag = rng.choice(["is_bot", "is_active"])
            setattr(user, flag, not getattr(user, flag))
            user.save(update_fields=[flag])
        else:
            upkeep.fold_tallies()
        listed = {it: sum_ for it, sum_ in points.items() if it.is_active and not it.is_bot}
        ranks = {it.pk: 1 + sum(s > own for s in listed.values()) for it, own in listed.items()}
        pages = [lists.ranking("tiny", Period.ALL, user, page, size=4) for page in (1, 2, 3)]
        assert {line.user_id: line.rank for page in pages for line in page.lines} == ranks
        assert {page.own and page.own.rank for page in pages} == {ranks.get(user.pk)}
