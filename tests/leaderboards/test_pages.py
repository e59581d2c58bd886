import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboards import chart
from leaderboards.models import Rating
from lobby.accounts import erasure, tokens
from lobby.accounts.models import User
from lobby.tables.actions import leaving
from tests.daily.helpers import finished
from tests.leaderboards.helpers import give, played
from tests.tables.helpers import KEEP, people, person, running

pytestmark = pytest.mark.django_db


def api(client, user, path):
    headers = {"Authorization": f"Bearer {tokens.issue(user, 'test')}"}
    return client.get(f"/api/v1/leaderboards/{path}", headers=headers)


def crowd(count):
    for number, user in enumerate(people(count)):
        give(user, 100 + number)


def queries_of(client, path):
    client.get(path)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)


def test_your_row_is_on_every_page_and_a_longer_list_takes_no_more_queries(ada, client):
    give(ada, 1)
    crowd(12)
    few = queries_of(client, "/leaderboards/")
    crowd(40)
    assert queries_of(client, "/leaderboards/") == few
    for path in ("", "tiny/", "tiny/?page=2", "tiny/?page=3"):
        page = client.get(f"/leaderboards/{path}").text
        assert page.count('class="you"') == 1
        assert 'data-rank="53"' in page.partition('class="you"')[2][:200]


@pytest.mark.parametrize(
    "path", ["?period=year", "chess/", "tiny/?page=x", "tiny/?page=" + "9" * 30]
)
def test_a_list_that_does_not_exist_is_not_found(client, path):
    assert client.get(f"/leaderboards/{path}").status_code == 404


def test_a_club_shows_its_names_to_members_only(client, settings):
    paths = ("/leaderboards/", "/leaderboards/tiny/", f"/players/{person().pk}/")
    assert {client.get(path).status_code for path in paths} == {200}
    settings.CLUB_CODE = "olive"
    assert {client.get(path).status_code for path in paths} == {302}


@pytest.mark.parametrize(
    "query", ["", *(f"?period={it}" for it in ("day", "week", "month", "all"))]
)
def test_the_api_gives_rows_of_rank_name_and_points(ada, client, query):
    row = {"rank": 1, "name": ada.username, "points": played(ada)[1]}
    assert api(client, ada, f"tiny{query}").json() == {"rows": [row], "you": row, "more": False}


def test_the_api_gives_the_days_list_but_not_to_a_bot(ada, client):
    points = finished(ada, KEEP).table.result["daily"][0]
    row = {"rank": 1, "name": ada.username, "points": points, "advice": 0}
    assert api(client, ada, "tiny?period=daily").json()["rows"] == [row]
    assert api(client, person(is_bot=True), "tiny?period=daily").status_code == 403


@pytest.mark.parametrize(
    ("path", "status"), [("chess", 404), ("tiny?period=year", 422), ("tiny?page=0", 422)]
)
def test_the_api_names_what_is_wrong(ada, client, path, status):
    response = api(client, ada, path)
    assert (response.status_code, set(response.json())) == (status, {"error", "message"})


def test_the_end_board_shows_how_the_points_came_about(ada, client):
    at = running(ada, person())
    at.play_out(ada)
    page = client.get(f"/tables/{at.id}/points/").text
    assert "<dt>Your score</dt><dd>42</dd>" in page
    assert "<dt>Bonus for place 1</dt><dd>10</dd>" in page
    assert "<dd>+52</dd>" in page
    assert page.count("<b>Place 1</b>") == 4
    assert "1138" in page


def test_the_end_board_shows_the_penalty_and_nothing_to_a_spectator(ada, client):
    last = person()
    at = running(ada, last)
    leaving.leave(at.id, ada.pk)
    leaving.leave(at.id, last.pk)
    assert "<dd>−10</dd>" in client.get(f"/tables/{at.id}/points/").text
    client.force_login(last)
    assert "Not played to the end" in client.get(f"/tables/{at.id}/points/").text
    client.force_login(person())
    assert client.get(f"/tables/{at.id}/points/").text == ""


def test_a_profile_has_games_wins_best_results_a_chart_and_recent_games(ada, client):
    other = person()
    for winner in (ada, other):
        running(ada, other).play_out(winner)
    leaving.leave(running(ada, other).id, ada.pk)
    page = client.get(f"/players/{ada.pk}/")
    career = page.context["careers"][-1]
    assert (career.games, career.wins, career.points) == (3, 1, 52 - 10)
    assert [best.result.points for best in career.best] == [52]
    assert len(career.chart.line.split()) == 4
    assert [game.result.points for game in page.context["recent"]] == [-10, 0, 52]
    assert f"With {other.username}" in page.text


def test_a_profile_does_not_give_away_the_link_of_an_unlisted_table(ada, client):
    at = running(ada, person(), listed=False)
    at.play_out()
    assert at.id in client.get(f"/players/{ada.pk}/").text
    client.force_login(person())
    assert at.id not in client.get(f"/players/{ada.pk}/").text


def test_guests_and_deleted_accounts_have_no_public_profile(client):
    gone = person()
    erasure.erase(gone)
    for user_id in (gone.pk, person(is_guest=True).pk, 0, 10**30):
        assert client.get(f"/players/{user_id}/").status_code == 404


@pytest.mark.parametrize("values", [[1000], [1138, 927], [-50, 4000]])
def test_a_chart_stays_inside_its_box(values):
    drawn = chart.of([Rating(value=value, change=0) for value in values])
    numbers = [float(number) for point in drawn.line.split() for number in point.split(",")]
    assert 0 <= min(numbers) <= max(numbers) <= 100
    assert 2 <= len(drawn.grid) <= 6


def test_names_stay_text_and_numbers_follow_the_language(client):
    user = person()
    User.objects.filter(pk=user.pk).update(username="<b>Ada</b>")
    give(user, 12_345)
    page = client.get("/leaderboards/", headers={"Accept-Language": "de"}).text
    assert f'<a href="/players/{user.pk}/"><bdi>&lt;b&gt;Ada&lt;/b&gt;</bdi>' in page
    assert ">12.345<" in page
