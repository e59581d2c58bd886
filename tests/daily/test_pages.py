from random import Random

import pytest

from lobby.daily import actions
from lobby.daily.models import Attempt, Deal
from lobby.tables.actions import leaving
from lobby.tables.core import state_cache
from lobby.tables.models import Table
from tests.daily.helpers import attempt, finished, set_time
from tests.tables.helpers import GIVE, KEEP, against_computer, people, person

pytestmark = pytest.mark.django_db


def test_the_hall_tells_first_attempt_resuming_and_practice_apart(ada, client):
    assert "Start your first attempt" in client.get("/tiny/").text
    started = client.post("/daily/tiny/play/")
    assert started.url == Table.objects.get().get_absolute_url()
    page = client.get("/tiny/").text
    assert "Resume your first attempt" in page
    assert "Counts until Thursday, 02:00" in page
    leaving.leave(Table.objects.get().id, ada.pk)
    page = client.get("/tiny/").text
    assert "Given up" in page
    assert "Play again for practice" in page
    client.post("/daily/tiny/play/")
    assert "Resume your practice" in client.get("/tiny/").text


def test_the_landscape_is_a_choice_against_the_computer_and_the_station_is_not(ada, client):
    assert 'id="daily-choice-play"' in client.get("/borgo/").text
    page = client.get("/orbit/").text
    assert 'id="daily-choice-play"' not in page
    assert 'id="daily-panel-play"' in page


def test_the_station_names_its_scenario_and_the_turns_used(ada, client):
    deal = actions.todays_deal("orbit")
    deal.options |= {"scenario": "no_coins", "without": []}
    deal.save()
    at = attempt(ada, "orbit")
    at.play_until(lambda table: state_cache.state_of(table).turns == 2)
    page = client.get("/daily/orbit/panel/").text
    assert "Start without coins" in page
    assert "2 of 50 turns used" in page
    assert at.table.get_absolute_url() in page


def test_your_row_shows_below_the_best_in_the_hall_and_on_the_end_board(ada, client):
    for other in people(6):
        finished(other, KEEP)
    at = finished(ada, GIVE)
    for path in ("/tiny/", f"/tables/{at.id}/daily/"):
        page = client.get(path).text
        assert page.count('class="ranks-rank"') == 6
        assert 'data-rank="7"' in page.partition('class="you"')[2]


def test_the_end_board_of_another_mode_has_no_days_list(ada, client):
    at = against_computer(ada)
    assert client.get(f"/tables/{at.id}/daily/").text == ""


def test_the_result_to_copy_has_points_place_and_streak_and_no_more(ada, client, clock):
    finished(ada)
    clock.advance(86_400)
    points = finished(ada, KEEP).table.result["daily"][0]
    assert client.get("/daily/tiny/").context["day"].result_to_copy.splitlines() == [
        "Keep or Give · Cards of the day · June 12, 2031",
        f"{points} points · place 1 · no advice · 2 days in a row",
        "http://testserver/tiny/",
    ]


def test_the_time_to_the_next_deal_is_rounded_up(ada, client, clock):
    set_time(clock, "2031-06-11 22:44:10+02:00")
    assert "Next deal in 1\xa0h 16\xa0min" in client.get("/tiny/").text


def test_earlier_days_are_browsed_past_days_without_a_deal(ada, client, clock):
    other = person()
    finished(other)
    clock.advance(3 * 86_400)
    assert 'href="/daily/tiny/2031-06-11/"' in client.get("/daily/tiny/").text
    earlier = client.get("/daily/tiny/2031-06-11/").text
    assert other.username in earlier
    assert 'href="/daily/tiny/2031-06-14/"' in earlier


@pytest.mark.parametrize(
    "path", ["tiny/2031-06-12/", "tiny/2031-02-30/", "tiny/soon/", "chess/", "tiny/?page=0"]
)
def test_what_is_not_there_is_not_found_and_draws_no_other_days_deal(ada, client, path):
    assert client.get(f"/daily/{path}").status_code == 404
    assert Deal.objects.exclude(game="tiny", day="2031-06-11").count() == 0


@pytest.mark.parametrize("flags", [None, {"is_guest": True}, {"is_bot": True}])
def test_without_an_account_there_is_no_list_and_no_table(client, flags):
    player = person()
    finished(player)
    if flags:
        client.force_login(person(**flags))
    for path in ("/daily/tiny/", "/daily/tiny/panel/"):
        assert player.username not in client.get(path).text
    assert client.post("/daily/tiny/play/").status_code == (403 if flags else 302)
    assert Table.objects.count() == 1


def test_a_reason_for_striking_is_shown_to_its_player_as_text(ada, client):
    finished(ada)
    actions.strike(Attempt.objects.get(), "<b>Two accounts</b>")
    assert "&lt;b&gt;Two accounts" in client.get("/tiny/").text


def test_the_end_board_has_the_points_of_this_table_also_for_practice(ada, client):
    first, practice = finished(ada, GIVE).table, finished(ada, KEEP).table
    assert first.result["daily"][0] != practice.result["daily"][0]
    for table in (first, practice):
        score = client.get(f"/tables/{table.id}/daily/").text.partition("</p>")[0]
        assert f"<b>{table.result['daily'][0]} points" in score
        assert ("Practice" in score) == table.practice


def test_the_stations_end_board_shows_the_sum_of_its_points(ada, client):
    deal = actions.todays_deal("orbit")
    deal.secret, deal.options = "ab" * 32, {**deal.options, "scenario": "no_coins", "without": []}
    deal.save()
    at, rng = attempt(ada, "orbit"), Random(1)
    while not (table := at.table).is_over:
        at.move(table.rules.choose(state_cache.state_of(table), "normal", rng))
    turns = state_cache.state_of(table).turns
    score = client.get(f"/tables/{at.id}/daily/").text.partition("</p>")[0]
    assert f"<b>{100 - turns} points</b>" in score
    assert f"100 − {turns} turns" in score


def test_an_attempt_that_was_given_up_gets_no_medal(ada, client):
    at = attempt(ada)
    leaving.leave(at.id, ada.pk)
    own = client.get(f"/tables/{at.id}/daily/").text.partition('class="you"')[2]
    assert '<span class="ranks-rank">1</span>' in own
