"""Invitations and the quick game."""

import pytest
from django.test import Client

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.tables.actions import hosting
from lobby.tables.models import Table
from lobby.taler import ledger
from tests.accounts.helpers import PASSWORD, account, sign_up, table_of, who
from tests.tables.helpers import At, run_what_is_due

SHARE = "cd" * 32


def names(table):
    table.refresh_from_db()
    return [seat.name for seat in table.seats]


def accept(client, table, **fields):
    return client.post(f"/invitations/{table.id}/", {"share": SHARE, **fields})


def both_connect():
    at = At(Table.objects.get())
    at.connect(*at.seated)
    run_what_is_due()
    return at.table.get_absolute_url()


def test_an_invitation_shows_host_game_stake_and_hash(client):
    table = table_of(account("Jörg"), game="orbit", stake=25, listed=False)
    page = client.get(table.get_absolute_url()).text
    for fact in ("Jörg invites you to Speedorbit", "25 Taler", table.deal_hash):
        assert fact in page
    assert 'name="name"' not in page


def test_with_no_stake_a_name_is_enough(client):
    table = table_of(account())
    assert accept(client, table, name=" Bob ").url == table.get_absolute_url()
    assert (names(table), table.seats[1].share, who(client)) == (["Ada", "Bob"], SHARE, "Bob")


@pytest.mark.parametrize("name", ["ADA", "<b>", ""])
def test_a_name_that_cannot_be_had_is_asked_for_again(client, name):
    table = table_of(account())
    response = accept(client, table, name=name)
    assert (response.status_code, list(response.context["form"].errors)) == (422, ["name"])
    assert names(table) == ["Ada"]


@pytest.mark.parametrize("as_guest", [False, True])
def test_an_invitation_survives_signing_up(client, as_guest):
    if as_guest:
        client.force_login(guests.create())
    table = table_of(account(), stake=25)
    entrance = accept(client, table, name="Bob").url
    assert client.get(sign_up(client, "Bob", entrance).url).url == table.get_absolute_url()
    assert (names(table), table.seats[1].share, table.pot) == (["Ada", "Bob"], SHARE, 50)


@pytest.mark.parametrize("as_guest", [False, True])
def test_an_invitation_survives_logging_in(client, as_guest):
    if as_guest:
        client.force_login(guests.create())
    table = table_of(account(), stake=25)
    account("Bob")
    entrance = accept(client, table, login="").url
    client.post(entrance, {"login": "Bob", "password": PASSWORD}, follow=True)
    assert names(table) == ["Ada", "Bob"]


def test_a_mere_link_takes_nobodys_stake(client, ada):
    table = table_of(account("Bob"), stake=250)
    assert client.get(f"/invitations/{table.id}/").url == table.get_absolute_url()
    assert (names(table), ledger.balance(ada.pk)) == (["Bob"], 500)


def test_whoever_comes_too_late_is_told_and_leaves_no_guest(client):
    ada = account()
    table = table_of(ada, account("Bob"))
    assert "This table is full." in client.get(table.get_absolute_url()).text
    assert "This table is full." in accept(client, table, name="Cleo").text
    hosting.start(table.id, ada.pk)
    assert "started already" in accept(client, table, name="Cleo").text
    assert "started already" in client.get(table.get_absolute_url()).text
    assert User.objects.count() == 2


def test_two_who_ask_for_a_quick_game_play_each_other(client):
    waiting_page = client.post("/tiny/quick/").url
    assert client.post("/tiny/quick/").url == waiting_page
    assert Client().post("/tiny/quick/").url == waiting_page
    table_page = both_connect()
    table = Table.objects.get()
    assert (table.status, len(table.people)) == ("running", 2)
    assert client.get(waiting_page).url == table_page == table.get_absolute_url()


def test_computers_are_offered_after_twenty_seconds(client, clock):
    page = client.post("/tiny/quick/").url
    assert 15_000 < client.get(page).context["offer_in"] <= 20_000
    clock.advance(20)
    assert client.get(page).context["offer_in"] == 0
    client.post(f"{page}computers/")
    table = Table.objects.get()
    assert (table.mode, table.status) == ("computer", "running")


def test_stopping_the_search_closes_the_table(client):
    page = client.post("/tiny/quick/").url
    assert client.post(f"{page}cancel/").url == "/tiny/"
    assert Table.objects.get().status == "aborted"


@pytest.mark.parametrize("button", ["cancel", "computers"])
def test_a_click_just_after_somebody_came_leads_to_the_game(client, button):
    page = client.post("/tiny/quick/").url
    Client().post("/tiny/quick/")
    table_page = both_connect()
    assert client.post(f"{page}{button}/").url == table_page
    assert len(Table.objects.get().people) == 2
