from itertools import count
from random import Random

import pytest

from lobby import deal as dealer
from lobby.accounts import erasure, export
from lobby.daily import actions, lists
from lobby.daily.models import Attempt, Deal, Outcome
from lobby.tables import signals
from lobby.tables.actions import advice, leaving
from lobby.tables.models import Table
from lobby.tables.reading import history
from tests.daily.helpers import attempt, days_list, finished, play_on
from tests.tables.helpers import GIVE, KEEP, against_computer, people, person, refused

pytestmark = pytest.mark.django_db
DAY = 86_400


def test_the_first_attempt_is_booked_when_it_starts_and_resumed_while_open(ada):
    at = attempt(ada)
    at.move()
    assert Attempt.objects.get().outcome == Outcome.OPEN
    assert attempt(ada).id == at.id
    assert not at.table.practice
    assert days_list(ada) == []


def test_a_finished_attempt_is_listed_by_its_score_without_the_bonus(ada):
    result = finished(ada, KEEP).table.result
    assert days_list(ada) == [(1, ada.username, result["scores"][0])]


def test_later_attempts_are_practice_on_the_same_pile_and_change_nothing(ada):
    first, second = finished(ada, GIVE), finished(ada, KEEP)
    assert second.table.practice
    assert history.record(second.table)["draws"] == history.record(first.table)["draws"]
    assert second.table.result["daily"][0] > 0
    assert days_list(ada) == [(1, ada.username, 0)]


def test_asking_twice_for_practice_opens_one_table(ada):
    finished(ada)
    assert attempt(ada).id == attempt(ada).id


def test_an_attempt_that_is_given_up_scores_nothing_and_is_used_up(ada):
    at = attempt(ada)
    at.move(KEEP)
    leaving.leave(at.id, ada.pk)
    assert days_list(ada) == [(1, ada.username, 0)]
    assert attempt(ada).table.practice


def test_an_ending_that_is_told_twice_is_booked_once(ada):
    table = finished(ada, KEEP).table
    listed = days_list(ada)
    table.result["daily"][0] += 5
    signals.table_ended.send(Table, table=table)
    assert days_list(ada) == listed


def test_less_advice_breaks_a_tie_and_equals_share_the_rank():
    advised, plain, also_plain, last = people(4)
    at = attempt(advised)
    advice.advise(at.id, advised.pk)
    play_on(at, KEEP)
    for user, move in ((plain, KEEP), (also_plain, KEEP), (last, GIVE)):
        finished(user, move)
    deal = actions.todays_deal("tiny")
    lines = lists.ranking(deal, last).lines
    assert [(line.rank, line.user_id, line.advice) for line in lines] == [
        (1, plain.pk, 0),
        (1, also_plain.pk, 0),
        (3, advised.pk, 1),
        (4, last.pk, 0),
    ]
    paged = [lists.ranking(deal, advised, page, size=1) for page in (1, 2, 3, 4)]
    assert [ranking.lines[0] for ranking in paged] == lines
    assert {ranking.own for ranking in paged} == {lines[2]}


@pytest.mark.parametrize(("flag", "code"), [("is_guest", "needs_account"), ("is_bot", "no_bots")])
def test_guests_and_bots_cannot_play(flag, code):
    with refused(code):
        attempt(person(**{flag: True}))
    assert not Table.objects.exists()


def test_too_many_tables_use_up_no_attempt(ada, settings):
    settings.MAX_TABLES = 1
    against_computer(ada)
    with refused("too_many_tables"):
        attempt(ada)
    assert not Attempt.objects.exists()


def test_a_struck_result_leaves_the_list_and_gives_no_new_attempt(ada):
    finished(ada)
    with refused("no_reason"):
        actions.strike(Attempt.objects.get(), " ")
    actions.strike(Attempt.objects.get(), "Two accounts")
    assert days_list(ada) == []
    assert lists.streak(ada, "tiny") == 0
    assert attempt(ada).table.practice


def test_a_streak_lasts_until_a_whole_day_is_missed(ada, clock):
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            finished(ada)
        streaks.append(lists.streak(ada, "tiny"))
        clock.advance(DAY)
    assert streaks == [1, 2, 2, 0, 1]


def test_borgo_has_farmers_no_osteria_and_two_normal_computers_after_you(ada):
    table = attempt(ada, "borgo").table
    assert table.options == {"players": 3, "farmers": True, "osteria": False}
    assert [seat.computer for seat in table.seats] == [None, "normal", "normal"]
    assert table.awaits_id == ada.pk


def test_all_three_scenarios_come_up(clock, monkeypatch):
    seeds = count()
    monkeypatch.setattr(dealer, "new_secret", lambda: Random(next(seeds)).randbytes(32))
    for _ in range(20):
        actions.todays_deal("orbit")
        clock.advance(DAY)
    scenarios = {deal.options["scenario"] for deal in Deal.objects.all()}
    assert scenarios == {"normal", "three_corps", "no_coins"}


def test_attempts_are_exported_and_go_with_the_account(ada):
    at = finished(ada, GIVE)
    (exported,) = export.data_of(ada)["daily"]
    assert (exported["table"], exported["game"], exported["points"]) == (at.id, "tiny", 0)
    erasure.erase(ada)
    assert not Attempt.objects.exists()
