import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.friends import actions
from lobby.tables.actions import opening
from lobby.tables.actions.rematch import rematch
from lobby.tables.core.setup import Setup
from tests.daily.helpers import attempt, play_on
from tests.friends.helpers import befriend, section, slow_table
from tests.tables.helpers import KEEP, person, running, waiting


def challenge(host, guest, **settings):
    setup = Setup("tiny", "people", {"players": 2}, invite=[guest.username], **settings)
    return opening.open_table(host, setup)


def tables_in(page, name):
    return re.findall(r'id="home-to-(\w+)"', section(page, name))


def test_newcomers_and_guests_keep_the_front_page(db, client):
    assert "Pull up a chair." in client.get("/").text
    client.force_login(person(is_guest=True))
    assert "Pull up a chair." in client.get("/").text


def test_an_empty_home_starts_with_the_games_and_has_no_empty_boxes(ada, client):
    page = client.get("/")
    assert page.text.index('data-play="borgo"') < page.text.index("Nobody is waiting for your move")
    assert not section(page, "home-invitations")
    assert not section(page, "home-others")


def test_tables_that_await_you_stand_with_their_deadlines_the_nearest_first(ada, bob, client):
    week, day, theirs = slow_table(ada, bob, 7), slow_table(ada, bob, 1), slow_table(bob, ada, 3)
    to_start, not_full = waiting(ada, bob), waiting(ada)
    page = client.get("/")
    assert tables_in(page, "home-tables") == [day.id, week.id, to_start.id]
    assert tables_in(page, "home-others") == [not_full.id, theirs.id]
    assert re.findall(r"until (\w+)", section(page, "home-tables")) == ["Thu", "Wed"]


def test_challenges_rematches_and_friend_requests_can_be_answered(ada, bob, client):
    before = running(ada, bob)
    before.play_out()
    again, asked = rematch(before.id, bob), challenge(person(), ada, days=3)
    staked = challenge(person(), ada, stake=25)
    actions.ask(bob, ada.pk)
    shown = section(client.get("/"), "home-invitations")
    assert set(re.findall(r'formaction="(.+?)"', shown)) == {
        *(f"/invitations/{table.id}/take/" for table in (again, asked)),
        *(f"/invitations/{table.id}/decline/" for table in (again, asked, staked)),
        *(f"/friends/{bob.pk}/{answer}/" for answer in ("accept", "decline")),
    }
    assert "25 Taler" in shown


def test_a_deal_is_offered_then_resumed_then_scored_and_is_new_after_midnight(ada, client, clock):
    def shown():
        return re.search(r'id="deal-tiny".*?</a>', client.get("/").text, re.DOTALL)[0]

    assert "Not played yet" in shown()
    at = attempt(ada)
    assert f"/tables/{at.id}/" in shown()
    play_on(at, KEEP)
    assert f"{at.table.result['daily'][0]} points · Place 1" in shown()
    clock.advance(86_400)
    assert "Not played yet" in shown()


def test_the_home_page_runs_as_many_queries_with_30_tables_as_with_one(ada, client):
    def add(count):
        for _ in range(count):
            other = person()
            befriend(ada, other)
            slow_table(ada, other, 3).connect(other)
        challenge(person(), ada)
        actions.ask(person(), ada.pk)

    def queries():
        client.get("/")  # a first visit also draws the deals
        with CaptureQueriesContext(connection) as captured:
            page = client.get("/")
        return len(tables_in(page, "home-tables")), len(captured)

    add(1)
    shown, few = queries()
    add(29)
    assert (shown, queries()) == (1, (30, few))
