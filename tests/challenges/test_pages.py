"""The pages for challenging and blocking."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.accounts import blocking, relations
from lobby.accounts.models import User
from lobby.tables.actions import leaving
from lobby.tables.models import Table
from tests.challenges.helpers import befriend, challenge
from tests.tables.helpers import balances, people, person, running, waiting

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada(client):
    user = person()
    client.force_login(user)
    return user


def offered(response, checked=""):
    found = re.findall(rf'type="checkbox" name="invite" value="([^"]+)"{checked}', response.text)
    return [unescape(name) for name in found]


def names(*users):
    return [user.username for user in users]


def test_a_name_leads_to_the_form_with_a_seat_kept(client, ada):
    bob = person()
    address = f"/challenge/{bob.pk}/?game=tiny"
    assert offered(client.get(address), " checked") == names(bob)
    sent = {"invite": [bob.username, bob.username.upper(), ""], "time": "days", "clock": "30"}
    assert client.post(address, sent).url == Table.objects.get().get_absolute_url()
    table = Table.objects.get()
    assert (table.days, table.clocks, table.seat_of(bob.pk).ready) == (3, {}, False)
    assert offered(client.get("/tiny/"), " checked") == []


@pytest.mark.parametrize(
    ("sent", "stored"),
    [
        ({"days": "7", "minutes": "3"}, {"days": 0, "bank_minutes": 0, "rated": True}),
        ({"time": "bank", "minutes": "3"}, {"bank_minutes": 3, "bank_increment": 5, "clocks": {}}),
        ({"rated": "false", "first": "host"}, {"rated": False, "first": "host"}),
        ({"rated": ["on", "false"]}, {"rated": True, "aids": True}),
    ],
)
@pytest.mark.usefixtures("ada")
def test_only_the_chosen_time_counts_and_rare_settings_may_be_left_out(client, sent, stored):
    client.post("/tiny/", {"mode": "people", **sent})
    assert Table.objects.values(*stored).get() == stored


def test_a_refused_form_keeps_what_was_chosen(client, ada):
    bob = person()
    sent = {"mode": "people", "players": 3, "stake": 50, "invite": [bob.username, "<b>x"]}
    response = client.post("/tiny/", sent)
    assert (response.status_code, offered(response, " checked")) == (422, [bob.username, "<b>x"])
    assert "Nobody here is called “&lt;b&gt;x”." in response.text
    assert balances(ada) == [500]


def test_the_page_says_why_not_and_gives_no_block_away(client, ada, block):
    shy, blocker = people(2)
    blocking.set_challengers(shy, "nobody")
    block(blocker, ada)
    for other in (shy, blocker):
        response = client.get(f"/challenge/{other.pk}/")
        assert response.status_code == 403
        assert f"{other.username} cannot be challenged." in response.text
    for path, status in [(f"{ada.pk}/", 422), (f"{10**30}/", 404), (f"{shy.pk}/?game=x", 404)]:
        assert client.get(f"/challenge/{path}").status_code == status
    client.logout()
    assert client.get(f"/challenge/{shy.pk}/").url.startswith("/accounts/login/?next=")


def test_the_form_offers_friends_and_then_recent_partners(client, ada, block):
    early, late, friend, blocked, _stranger = people(5)
    for partner in (early, friend, blocked, late):
        running(ada, partner)
    befriend(ada, friend)
    block(ada, blocked)
    page = client.get("/tiny/")
    assert offered(page) == names(friend, late, early)
    assert re.findall(r'class="invitee" data-state="(\w+)"', page.text) == ["playing"]


def test_the_hall_asks_no_more_for_many_friends_and_blocks(client, ada, block):
    def queries_with_more():
        for friend, blocked in zip(people(2), people(2), strict=True):
            befriend(ada, friend)
            running(ada, friend)
            block(ada, blocked)
        client.get("/tiny/")
        with CaptureQueriesContext(connection) as queries:
            client.get("/tiny/")
        return len(queries)

    assert queries_with_more() == queries_with_more()


def test_the_search_puts_the_very_name_first_and_then_friends(client, ada, block):
    made = {it: User.objects.create_user(it) for it in ("Ann", "Anna", "Hanna", "Joan", "Annex")}
    User.objects.create_user("Annika", is_guest=True)
    befriend(ada, made["Joan"])
    block(made["Annex"], ada)

    def search(name):
        return offered(client.get("/challenge/search/", {"name": name}))

    assert search("an") == ["Joan", "Ann", "Anna", "Hanna"]
    assert search("ANNA") == ["Anna", "Hanna"]
    assert search("annika") == ["Annika"]
    assert search("%") == search("\0") == search(" ") == search(ada.username) == []


def test_the_invited_see_who_asks_and_hear_of_a_withdrawal(client, ada):
    bob = person()
    at = challenge(bob, ada, stake=25, tempo="fast")
    assert f"{bob.username} challenges you" in client.get("/imprint/").text
    room = client.get(f"/tables/{at.id}/").text
    for words in (f"{bob.username} challenges you", "25 Taler", "Fast", "By lot", "is open until"):
        assert words in room
    leaving.leave(at.id, bob.pk)
    assert "This invitation was withdrawn." in client.get(f"/tables/{at.id}/", follow=True).text


def test_the_end_board_offers_those_who_can_be_challenged(client, ada):
    bob, shy = people(2)
    blocking.set_challengers(shy, "nobody")
    at = running(ada, bob, shy)
    panel = client.get(f"/tables/{at.id}/challenge/").text
    assert re.findall(r'href="([^"]+)"', panel) == [f"/challenge/{bob.pk}/?game=tiny"]


def test_a_hall_hides_the_tables_of_the_blocked_from_the_blocker(client, ada, block):
    bob, eve = people(2)
    shown, *hidden = waiting(bob), waiting(eve), waiting(bob, eve), running(bob, eve)
    block(ada, eve)
    for address in ("/tiny/", "/tiny/tables/"):
        page = client.get(address).text
        assert [at.id in page for at in (shown, *hidden)] == [True, False, False, False]
    client.force_login(person())
    assert all(at.id in client.get("/tiny/").text for at in hidden)


def test_the_settings_block_by_name_and_unblock(client, ada):
    eve = person(is_guest=True)
    assert "Nobody here is called" in client.get("/accounts/block/?name=x", follow=True).text
    question = client.get("/accounts/block/", {"name": eve.username.upper()}).url
    assert f"Block {eve.username}" in client.get(question).text
    assert not relations.blocks(ada.pk, eve.pk)
    assert f"/accounts/unblock/{eve.pk}/" in client.post(question, follow=True).text
    client.post(f"/accounts/unblock/{eve.pk}/")
    assert not relations.blocks(ada.pk, eve.pk)


def test_the_settings_choose_who_may_challenge(client, ada):
    page = client.post("/accounts/challengers/", {"challengers": "friends"}, follow=True).text
    assert 'value="friends" aria-pressed="true"' in page
    assert client.post("/accounts/challengers/", {"challengers": "x"}).status_code == 422
    assert User.objects.get(pk=ada.pk).challengers == "friends"
