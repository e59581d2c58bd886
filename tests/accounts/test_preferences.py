from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from lobby.accounts import guests, tokens
from lobby.accounts.models import ApiToken, User
from lobby.taler import ledger
from tests.accounts.helpers import PASSWORD, account, sign_up, table_of, who


def me(token):
    return Client().get("/api/v1/me", headers={"Authorization": f"Bearer {token}"})


def printed_token(name):
    output = StringIO()
    call_command("token", name, stdout=output)
    return output.getvalue()


def test_a_token_is_shown_once_and_works_until_it_is_revoked(client, ada):
    made = client.post("/accounts/tokens/", {"label": "<i>my bot</i>"})
    token, stored = made.context["new_token"], ApiToken.objects.get()
    assert token in made.text
    assert "no-store" in made["Cache-Control"]
    assert token not in str(vars(stored))
    listed = client.get("/accounts/").text
    assert token not in listed
    assert "&lt;i&gt;my bot&lt;/i&gt;" in listed
    assert me(token).json()["name"] == "Ada"
    client.post(f"/accounts/tokens/{stored.pk}/revoke/")
    assert me(token).status_code == 401


def test_nobody_revokes_anothers_token(client, ada):
    token = tokens.issue(account("Bob"), "his")
    for number in (ApiToken.objects.get().pk, 10**30):
        assert client.post(f"/accounts/tokens/{number}/revoke/").status_code == 302
    assert me(token).status_code == 200


@pytest.mark.parametrize("label", ["", "x" * 61, "a\0b"])
def test_a_token_needs_a_short_label(client, ada, label):
    assert client.post("/accounts/tokens/", {"label": label}).context["token_form"].errors
    assert not ApiToken.objects.exists()


def test_an_account_has_a_limited_number_of_tokens(client, ada, settings):
    settings.MAX_TOKENS = 1
    client.post("/accounts/tokens/", {"label": "first"})
    assert "too many tokens" in client.post("/accounts/tokens/", {"label": "second"}).text
    assert ApiToken.objects.count() == 1


@pytest.mark.parametrize("path", ["tokens", "bot", "email"])
def test_a_guest_is_told_to_sign_up_first(client, path):
    client.force_login(guests.create())
    response = client.post(f"/accounts/{path}/", {"label": "x", "bot": "on"})
    assert response.status_code == 403
    assert "Sign up first" in response.text


def test_the_token_command_prints_only_a_token_and_makes_the_account_once():
    first, second = printed_token("Jörg"), printed_token(" JÖRG")
    assert first != second
    assert [me(line.removesuffix("\n")).json()["name"] for line in (first, second)] == ["Jörg"] * 2
    assert not User.objects.get().has_usable_password()


@pytest.mark.parametrize(
    ("name", "cause"), [("<x>", "no name"), ("", "no name"), ("Ada", "banned"), ("Bob", "guest")]
)
def test_the_token_command_names_why_it_refuses(name, cause):
    account(is_active=False)
    guests.create("Bob")
    with pytest.raises(CommandError, match=cause):
        printed_token(name)


def test_an_account_is_marked_as_a_bot_and_back(client, ada):
    client.post("/accounts/bot/", {"bot": "on"})
    assert User.objects.get().is_bot
    client.post("/accounts/bot/", {"bot": "off"})
    assert not User.objects.get().is_bot


def test_nobody_turns_into_a_bot_at_a_table_with_a_stake(client, ada):
    table_of(ada, stake=10)
    assert client.post("/accounts/bot/", {"bot": "on"}).status_code == 409
    assert not User.objects.get().is_bot


def test_the_download_holds_all_of_ones_own_data_and_no_secret(client, ada):
    bob = account("Bob", email="bob@example.org")
    table = table_of(ada, bob, stake=25, start=True)
    tokens.issue(ada, "Würfelbot")
    response = client.post("/accounts/download/")
    data = response.json()
    assert response["Content-Disposition"] == 'attachment; filename="speedtisch.json"'
    assert (data["account"]["name"], data["tokens"][0]["label"]) == ("Ada", "Würfelbot")
    assert table.id in str(data["tables"])
    assert {"taler", "chat"} <= set(data)
    for secret in (table.secret, ada.password, ApiToken.objects.get().digest, bob.email):
        assert secret not in response.text


def test_deleting_takes_the_password(client, ada):
    assert "This is not your password." in client.post("/accounts/delete/", {"password": "x"}).text
    assert who(client) == "Ada"


def test_deleting_leaves_the_others_game_and_the_ledger_whole(client):
    sign_up(client, email="ada@example.org")
    ada, bob = User.objects.get(), account("Bob")
    token = tokens.issue(ada, "mine")
    table = table_of(ada, bob, stake=25, start=True)
    client.post("/accounts/delete/", {"password": PASSWORD})

    ada.refresh_from_db()
    table.refresh_from_db()
    assert (who(client), me(token).status_code) == ("", 401)
    assert (ada.email, ada.emailaddress_set.count(), ada.is_active) == ("", 0, False)
    assert "Ada" not in [ada.username, *(seat.name for seat in table.seats)]
    assert (table.status, ledger.balance(bob.pk)) == ("running", 525)
    call_command("audit", stdout=StringIO())
    sign_up(client)
    assert who(client) == "Ada"


def test_a_guest_is_deleted_without_a_password(client):
    client.post("/tiny/play/")
    client.post("/accounts/delete/")
    assert not User.objects.exists()


def test_the_only_admin_cannot_leave_the_site_without_one(client):
    client.force_login(account(is_staff=True, is_superuser=True))
    assert "the only admin" in client.post("/accounts/delete/", {"password": PASSWORD}).text
    account("Bob", is_staff=True, is_superuser=True)
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert [admin.username for admin in User.objects.admins()] == ["Bob"]
