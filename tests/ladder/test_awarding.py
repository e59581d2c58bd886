from dataclasses import replace

import pytest

from lobby.accounts import actions, erasure, export
from lobby.contract.ladder import Badge
from lobby.daily import actions as daily
from lobby.ladder.models import Award
from lobby.review.play_on import play_on
from lobby.rewards.earning import earned
from lobby.rewards.models import Deed
from lobby.tables.actions import leaving, opening
from lobby.tables.core.setup import Setup
from tests.daily.helpers import set_time
from tests.ladder.helpers import badges_of, steer, win
from tests.rewards.helpers import at_once
from tests.tables.helpers import At, against_computer, audit, balances, people, person, running
from tests.tiny.plug import Tiny


def test_the_first_win_against_each_level_pays_once(ada):
    first = win(ada)
    assert balances(ada) == [525]
    win(ada)
    win(ada, "strong")
    assert balances(ada) == [550]
    assert earned(ada, Deed.FIRST_WIN) == {"tiny:easy", "tiny:strong"}
    assert set(Award.objects.values_list("badge", "table_id")) == {
        ("keeper", first.id),
        ("winner", first.id),
    }
    audit()


def test_a_loss_and_a_game_given_up_earn_nothing(ada):
    steer(against_computer(ada), None)
    leaving.leave(steer(against_computer(ada), ada, moves=6).id, ada.pk)
    assert (balances(ada), badges_of(ada)) == ([500], set())


def test_a_shared_first_place_is_no_win(ada, monkeypatch):
    monkeypatch.setattr(Tiny, "result", lambda game, state: game._result(state, [1, 1]))
    win(ada)
    assert (balances(ada), badges_of(ada)) == ([500], {"keeper"})


def test_practice_from_a_position_and_one_device_earn_nothing(ada):
    lost = steer(against_computer(ada), None)
    practice = steer(At(play_on(lost.id, ada, 2)), ada)
    assert practice.table.result["ranks"][practice.table.index_of(ada.pk)] == 1
    steer(At(opening.open_table(ada, Setup("tiny", "local", names=["Ann", "Ben"]))), ada)
    assert (balances(ada), badges_of(ada)) == ([500], set())


def test_a_game_between_people_gives_badges_but_no_rung():
    ada, ben = people(2)
    steer(running(ada, ben), ada)
    assert (badges_of(ada), badges_of(ben)) == ({"keeper", "winner"}, set())
    assert balances(ada) == [500]


@pytest.mark.parametrize("cause", ["timeout", "computer"])
def test_moves_that_a_computer_made_for_you_do_not_count(cause):
    ada, ben = people(2)
    steer(running(ada, ben), ada, cause=cause)
    assert badges_of(ada) == set()
    steer(steer(running(ada, ben), ada, moves=2, cause=cause), ada)
    assert badges_of(ada) == {"keeper"}


def test_a_leaver_gets_no_badge():
    ada, ben = people(2)
    at = steer(running(ada, ben), ada, moves=10)
    leaving.leave(at.id, ada.pk)
    at.play_out()
    assert at.table.status == "finished"
    assert badges_of(ada) == set()


def test_a_finished_daily_deal_pays_once_a_day_and_is_no_rung(ada, clock):
    set_time(clock, "2031-06-11 12:00+02:00")
    steer(At(daily.play(ada, "tiny")), None)
    steer(At(daily.play(ada, "tiny")), ada)
    assert (balances(ada), badges_of(ada)) == ([510], set())
    clock.advance(24 * 3600)
    steer(At(daily.play(ada, "tiny")), ada)
    assert (balances(ada), badges_of(ada)) == ([520], {"keeper", "winner"})
    assert earned(ada, Deed.DAILY) == {"tiny:2031-06-11", "tiny:2031-06-12"}
    audit()


def test_a_daily_deal_that_is_given_up_or_finished_too_late_earns_nothing(ada, clock):
    leaving.leave(daily.play(ada, "tiny").id, ada.pk)
    ben = person()
    late = At(daily.play(ben, "tiny"))
    clock.advance(3 * 24 * 3600)
    steer(late, ben)
    assert (balances(ada, ben), badges_of(ben)) == ([500, 500], set())


def test_a_guest_keeps_all_on_signing_up():
    guest = person(is_guest=True)
    win(guest)
    assert balances(guest) == [0]
    actions.sign_up(guest)
    assert (balances(guest), badges_of(guest)) == ([525], {"keeper", "winner"})


def test_a_faulty_badge_does_not_keep_a_game_from_ending(ada, monkeypatch, caplog):
    faulty = Badge("faulty", "Faulty", "", lambda story: story.steps[99])
    monkeypatch.setattr(Tiny, "ladder", replace(Tiny.ladder, badges=(faulty, *Tiny.ladder.badges)))
    assert win(ada).table.status == "finished"
    assert badges_of(ada) == {"keeper", "winner"}
    assert "The badge faulty could not be judged" in caplog.text


def test_badges_are_in_the_download_and_go_with_the_account(ada):
    win(ada)
    assert [row["badge"] for row in export.data_of(ada)["badges"]] == ["keeper", "winner"]
    erasure.erase(ada)
    assert not Award.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_two_games_that_end_at_once_earn_once(ada, monkeypatch):
    monkeypatch.setattr("lobby.jobs.queue.enqueue", lambda *job: None)
    tables = [against_computer(ada, level="easy") for _ in range(2)]
    for at in tables:
        steer(at, ada, moves=11 - at.table.moves)
    at_once(*[lambda at=at: steer(at, ada) for at in tables])
    assert [at.table.status for at in tables] == ["finished"] * 2
    assert (balances(ada), Award.objects.count()) == ([525], 2)
