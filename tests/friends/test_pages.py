import re

import pytest

from lobby.accounts import blocking, relations
from lobby.accounts.models import User
from lobby.friends import actions, requests
from tests.accounts.helpers import account
from tests.friends.helpers import befriend, come_online, section
from tests.leaderboards.helpers import give
from tests.tables.helpers import people, person, running


def found(client, typed):
    page = client.get("/friends/", {"name": typed}, headers={"HX-Target": "found"})
    return re.findall(r"<bdi>(.*?)</bdi>", page.text)


def test_a_search_finds_members_by_a_part_of_their_name_with_friends_first(ada, client):
    for name in ("Anna", "Hanna", "Annika", "Bert"):
        account(name)
    User.objects.create_user("Anni", is_guest=True)
    User.objects.create_user("Anne", is_active=False)
    assert found(client, " ANN ") == ["Anna", "Annika", "Hanna"]
    befriend(ada, account("Susanne"))
    assert found(client, "ann") == ["Susanne", "Anna", "Annika", "Hanna"]
    for typed in ("", "%", "_", "\0", "x" * 999, ada.username):
        assert found(client, typed) == []
    assert "“&lt;b&gt;”" in client.get("/friends/", {"name": "<b>"}).text


def test_a_button_leads_back_to_its_page_and_says_what_happened(ada, bob, client):
    def press(action):
        page = client.post(f"/friends/{bob.pk}/{action}/", {"next": "/friends/"}, follow=True)
        assert page.redirect_chain == [("/friends/", 302)]
        return page

    assert bob.username in section(press("ask"), "sent")
    assert not section(press("withdraw"), "sent")
    assert "again in 60 minutes" in press("ask").text
    assert "no friend request" in press("accept").text
    actions.ask(bob, ada.pk)
    assert bob.username in section(client.get("/friends/"), "received")
    assert bob.username in section(press("accept"), "friends")
    assert "Stay friends" in client.get(f"/friends/{bob.pk}/end/").text
    assert relations.are_friends(ada.pk, bob.pk)
    assert "no longer friends" in press("end").text
    assert requests.standing(ada.pk, bob.pk) == "none"


@pytest.mark.parametrize("action", ["ask", "accept", "decline", "withdraw", "end"])
def test_a_button_for_nobody_changes_nothing(ada, client, action):
    assert client.post(f"/friends/{10**30}/{action}/", follow=True).status_code == 200


def test_visitors_and_guests_are_shown_the_way_in(db, client):
    assert client.get("/friends/").url == "/accounts/login/?next=/friends/"
    client.force_login(person(is_guest=True))
    assert "Sign up to have friends here." in client.get("/friends/").text


def test_a_profile_offers_what_fits_and_gives_no_block_away(ada, bob, client):
    def offers(player=bob):
        page = client.get(f"/players/{player.pk}/").text
        paths = re.findall(r'(?:href|action)="(/[^"]+)"', page.partition("profile-actions")[2])
        words = ("challenge", "ask", "accept", "withdraw", "end", "block", "unblock")
        return {word for word in words for path in paths if f"/{word}/" in path}

    assert offers(ada) == set()
    assert offers() == {"challenge", "ask", "block"}
    blocking.set_challengers(bob, "nobody")
    assert offers() == {"ask", "block"}
    blocking.set_challengers(bob, "everyone")
    blocking.block(bob, ada.pk)
    assert offers() == {"ask", "block"}
    blocking.unblock(bob, ada.pk)
    blocking.set_challengers(bob, "friends")
    actions.ask(bob, ada.pk)
    assert offers() == {"accept", "block"}
    actions.accept(ada, bob.pk)
    assert offers() == {"challenge", "end", "block"}
    blocking.block(ada, bob.pk)
    assert offers() == {"unblock"}


def test_a_hall_shows_friends_before_the_others_with_a_way_to_watch(ada, bob, client):
    stranger, away = people(2)
    befriend(ada, bob, away)
    come_online(stranger)
    at = running(bob, stranger)
    online = section(client.get("/tiny/"), "online")
    assert re.findall(r'data-friend="(\d+)"', online) == [str(bob.pk)]
    assert online.index(f'href="/tables/{at.id}/"') < online.index(f'id="person-{stranger.pk}"')


def test_a_leaderboard_stays_in_rank_order_marks_friends_and_offers_challenges(ada, bob, client):
    best = person()
    befriend(ada, bob)
    for user, points in ((best, 9), (bob, 5), (ada, 1)):
        give(user, points)
    rows = re.findall(r"<tr.*?</tr>", client.get("/leaderboards/tiny/").text, re.DOTALL)[1:]
    shown = [
        (re.search("<bdi>(.*?)<", row)[1], "Friend" in row, "/challenge/" in row) for row in rows
    ]
    assert shown == [(str(best), False, True), (str(bob), True, True), (str(ada), False, False)]
