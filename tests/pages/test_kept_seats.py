"""A kept seat is taken or declined from any page, or over the API."""

import pytest

from lobby.accounts import tokens
from lobby.tables.actions import hosting, leaving
from lobby.tables.actions.rematch import rematch
from tests.tables.helpers import At, people, running

pytestmark = pytest.mark.django_db
BACK = {"next": "/leaderboards/"}


def asked(client, **settings):
    """The rematch, its host, and the person who is asked and logged in."""
    host, other = people(2)
    old = running(host, other, **settings)
    old.play_out()
    client.force_login(other)
    return At(rematch(old.id, host)), host, other


def test_every_page_offers_the_seat_and_a_second_press_does_no_harm(client):
    new, host, _ = asked(client)
    for address in ("/", "/leaderboards/", "/awaiting/?besides=elsewhere"):
        assert f"{host.username} has kept a seat for you" in client.get(address).text
    for _ in range(2):
        response = client.post(f"/invitations/{new.id}/take/", {**BACK, "share": "ab" * 32})
        assert response.url == f"/tables/{new.id}/"
    assert (new.table.status, new.table.shares) == ("running", ["ab" * 32])
    assert "has kept a seat" not in client.get("/").text


def test_a_stake_is_confirmed_at_the_table(client):
    new, _, _ = asked(client, stake=25)
    page = client.get("/").text
    assert f'id="take-{new.id}" href="/tables/{new.id}/"' in page


def test_declining_leads_back_to_the_page(client):
    new, host, _ = asked(client)
    for _ in range(2):
        assert client.post(f"/invitations/{new.id}/decline/", BACK).url == BACK["next"]
    assert new.seated == [host]


@pytest.mark.parametrize(
    ("act", "words"), [(hosting.start, "started without you"), (leaving.leave, "has closed")]
)
def test_a_latecomer_is_told(client, act, words):
    new, host, _ = asked(client)
    act(new.id, host.pk)
    assert words in client.post(f"/invitations/{new.id}/take/", BACK, follow=True).text


def test_a_replay_keeps_asking_while_a_rematch_is_likely(client, clock):
    first, second = people(2)
    old = running(first, second)
    old.play_out()
    client.force_login(second)
    assert client.get(f"/awaiting/?besides={old.id}").status_code == 200
    clock.advance(3600)
    assert client.get(f"/awaiting/?besides={old.id}").status_code == 204


def test_the_api_declines(client):
    new, _, other = asked(client)
    headers = {"Authorization": f"Bearer {tokens.issue(other, 'test')}"}
    address = f"/api/v1/tables/{new.id}/decline"
    table = client.post(address, headers=headers).json()
    assert (table["you"], len(table["seats"])) == (None, 1)
    assert client.post(address, headers=headers).json()["error"] == "not_seated"
