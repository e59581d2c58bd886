"""A table's link never leads to a dead end."""

import pytest

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.daily import actions as daily
from lobby.tables.actions import hosting, joining, leaving
from tests.accounts.helpers import account, sign_up, table_of
from tests.tables.helpers import people, person, running, waiting

pytestmark = pytest.mark.django_db


def test_logged_out_a_running_game_is_watched_with_one_click(client):
    ada, bob = people(2)
    at = running(ada, bob)
    page = client.get(f"/tables/{at.id}/").text
    assert ada.username in page
    assert f'name="next" value="/tables/{at.id}/"' in page.partition("Is this your game?")[2]
    assert User.objects.count() == 2
    watching = client.post(f"/invitations/{at.id}/watch/", follow=True)
    assert watching.context["page_data"]["id"] == at.id
    assert len(at.table.seats) == 2


def test_logged_out_a_replay_link_leads_to_the_replay(client):
    at = running(*people(2))
    at.play_out()
    replay = f"/tables/{at.id}/replay/"
    page = client.get(replay, follow=True).text
    assert "This game is over." in page
    assert 'name="to" value="replay"' in page
    assert client.post(f"/invitations/{at.id}/watch/", {"to": "replay"}).url == replay


def test_a_closed_table_says_so_and_leads_to_the_hall(client):
    ada = person()
    at = waiting(ada)
    leaving.leave(at.id, ada.pk)
    page = client.get(f"/tables/{at.id}/").text
    assert "closed before its game began" in page
    assert 'id="to-hall" href="/tiny/"' in page
    assert 'id="watch"' not in page


def test_a_club_and_an_open_deal_name_nobody_and_make_no_guest(client, settings):
    ada, bob = people(2)
    sealed = daily.play(ada, "tiny")
    assert ada.username not in client.get(sealed.get_absolute_url()).text
    assert client.post(f"/invitations/{sealed.id}/watch/").status_code == 403
    settings.CLUB_CODE = "olive"
    at = running(ada, bob)
    page = client.get(f"/tables/{at.id}/").text
    assert ("Log in to watch" in page, ada.username in page) == (True, False)
    assert client.post(f"/invitations/{at.id}/watch/").status_code == 401
    assert User.objects.count() == 2


@pytest.mark.parametrize("reason", ["is full", "has started already", "closed before its game"])
def test_a_table_that_goes_during_sign_up_gives_the_reason_and_a_way_on(client, reason):
    host = account()
    table = table_of(host, stake=25)
    entrance = client.post(f"/invitations/{table.id}/").url
    if "closed" in reason:
        leaving.leave(table.id, host.pk)
    else:
        joining.join(table.id, account("Cleo"))
    if "started" in reason:
        hosting.start(table.id, host.pk)
    page = client.get(sign_up(client, "Bob", entrance).url).text
    assert reason in page
    assert 'id="to-hall"' in page
    assert ('id="watch"' in page) == ("closed" not in reason)


def test_a_guest_is_offered_a_staked_seat_only_by_way_of_an_account(client):
    client.force_login(guests.create())
    table = table_of(account(), stake=25)
    page = client.get(table.get_absolute_url())
    assert "Sign up and sit down" in page.text
    assert "page_data" not in page.context
