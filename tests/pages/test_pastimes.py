import re

import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.accounts.models import Block
from lobby.pages import pastimes
from lobby.rewards import earning
from lobby.rewards.models import Deed
from tests.daily import helpers as daily
from tests.tables.helpers import against_computer, people, person, running

pytestmark = pytest.mark.django_db


def played(host, *others, **settings):
    at = running(host, *others, **settings) if others else against_computer(host)
    at.play_out(winner=host if others else None)
    return at.table


def recent(reader=None):
    return [table.id for table in pastimes.recent_games("tiny", reader or AnonymousUser())]


def recent_card(client):
    return client.get("/tiny/").text.partition('id="recent-games"')[2].partition("</section>")[0]


def test_recent_games_are_the_listed_ones_and_your_own_the_latest_first(clock):
    ada, bob, cleo = people(3)
    tables = []
    for others, settings in [([bob], {}), ([bob], {"listed": False}), ([], {})]:
        clock.advance(60)
        tables.append(played(ada, *others, **settings).id)
    running(bob, cleo)
    listed, unlisted, alone = tables
    assert recent() == recent(cleo) == [listed]
    assert recent(bob) == [unlisted, listed]
    assert recent(ada) == [alone, unlisted, listed]


def test_a_sealed_deal_and_a_blocked_persons_games_are_not_shown():
    ada, bob, cleo = people(3)
    daily.finished(ada)
    assert recent(ada) == []
    table = played(ada, bob)
    assert recent(cleo) == [table.id]
    Block.objects.create(user=cleo, blocked=bob)
    assert recent(cleo) == []


def test_a_recent_game_names_its_winner_first_and_leads_to_the_replay(client):
    ada, bob = people(2)
    table = played(ada, bob)
    card, replay = recent_card(client), f"/tables/{table.id}/replay/"
    action = re.search('formaction="(.*?)"', card)[1]
    assert client.post(action, {"to": "replay"}).url == replay
    assert f'href="{replay}"' in recent_card(client)  # The visitor is a guest now.
    assert card.index(ada.username) < card.index("has won") < card.index(bob.username)
    assert card.count("has won") == 1


@pytest.mark.parametrize("slug", ["borgo", "orbit"])
def test_an_empty_hall_offers_a_lesson_a_rung_and_a_puzzle_that_all_open(client, slug):
    page = client.get(f"/{slug}/").text
    offered = dict(re.findall(rf'class="pastime" id="(\w+)-{slug}" href="(.*?)"', page))
    assert [*offered] == ["lesson", "rung", "puzzle"]
    assert page.index('data-opens="computer"') < page.index('class="pastime"')
    for url in offered.values():
        assert client.get(url, follow=True).status_code == 200


def test_a_club_shows_strangers_none_of_it(client, settings):
    played(*people(2))
    settings.CLUB_CODE = "members"
    for slug in ("tiny", "borgo"):
        assert not re.search('class="pastime|id="recent-games"', client.get(f"/{slug}/").text)


def test_at_home_lessons_make_way_for_the_ladder_with_a_first_win():
    def offered():
        return [each.name for _, each in pastimes.at_home(ada) if each.game == "borgo"]

    ada = person()
    assert offered() == ["lesson", "puzzle"]
    earning.earn(ada, Deed.FIRST_WIN, "borgo:easy")
    assert offered() == ["rung", "puzzle"]


def test_a_hall_takes_no_more_queries_for_more_recent_games(client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get("/tiny/")
        return len(made)

    ada, bob = people(2)
    client.force_login(ada)
    played(ada, bob)
    queries()
    with_one = queries()
    for _ in range(pastimes.RECENT_GAMES):
        played(ada, bob)
    assert queries() == with_one
    assert recent_card(client).count("<li>") == pastimes.RECENT_GAMES


@pytest.mark.parametrize("name", ["analysis", "daily", "ladder", "lessons", "puzzles"])
def test_the_masthead_marks_the_hall_that_a_page_belongs_to(client, name):
    sections = client.get(f"/{name}/orbit/").text.partition('class="sections"')[2]
    assert re.findall('href="(.*?)" aria-current', sections.partition("</nav>")[0]) == ["/orbit/"]


def test_the_front_page_leads_to_the_lessons_of_each_game_that_has_some(client):
    assert re.findall('id="learn-(.*?)"', client.get("/").text) == ["borgo", "orbit"]
