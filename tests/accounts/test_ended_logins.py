"""Bans, reset links and forms whose login has ended."""

import pytest
from django.test import Client

from lobby.accounts import actions, guests, reset_links, tokens
from lobby.accounts.models import ApiToken, User
from lobby.taler import ledger
from tests.accounts.helpers import account, log_in, table_of, who
from tests.accounts.test_links import NEW, reset


def test_an_htmx_form_whose_login_has_ended_leads_to_the_login_and_back(client):
    htmx = {"HX-Request": "true", "HX-Current-URL": "http://testserver/accounts/"}
    response = client.post("/accounts/tokens/", {"label": "mine"}, headers=htmx)
    assert response["HX-Redirect"] == "/accounts/login/?next=/accounts/"
    assert "Your login has ended" in client.get(response["HX-Redirect"]).text
    assert not ApiToken.objects.exists()


def test_opening_a_reset_link_warns_a_guest_and_logs_nobody_out(client):
    path = reset_links.path_for(account())
    client.force_login(guests.create("Gina"))
    assert "your games as a guest stay behind" in client.get(path, follow=True).text
    assert who(client) == "Gina"
    reset(client, path)
    assert who(client) == "Ada"


def test_a_reset_link_warns_another_account_but_not_its_own(client, ada):
    others, own = (reset_links.path_for(user) for user in (account("Bob"), ada))
    assert "You are logged in as Ada." in client.get(others, follow=True).text
    assert "You are logged in as" not in client.get(own, follow=True).text


def test_a_new_password_works_at_once_after_five_wrong_ones(client):
    ada = account()
    for _ in range(5):
        log_in(client, password="a guess")
    assert "Too many attempts." in log_in(client).text
    reset(Client(), reset_links.path_for(ada))
    log_in(client, password=NEW)
    assert who(client) == "Ada"


def ban_as_released(user):
    User.objects.filter(pk=user.pk).update(is_active=False)


@pytest.mark.parametrize("ban", [actions.ban, ban_as_released])
def test_lifting_a_ban_revives_no_login_token_or_reset_link(client, ada, ban):
    token, link = tokens.issue(ada, "mine"), reset_links.path_for(ada)
    read_before = User.objects.get()
    ban(ada)
    actions.lift_ban(ada)
    read_before.save()
    assert Client().get(link).context["token_fail"]
    assert (who(client), tokens.user_for(token)) == ("", None)
    log_in(client)
    assert who(client) == "Ada"


def test_a_ban_empties_waiting_seats_and_leaves_running_games(django_capture_on_commit_callbacks):
    ada, bob = account(), account("Bob")
    tables = [table_of(ada, stake=10), table_of(ada, bob, stake=10), table_of(ada, bob, start=True)]
    with django_capture_on_commit_callbacks(execute=True):
        actions.ban(ada)
    for table in tables:
        table.refresh_from_db()
    alone, shared, running = tables
    assert alone.status == "aborted"
    assert (shared.status, shared.host_id, shared.seat_of(ada.pk)) == ("waiting", bob.pk, None)
    assert (running.status, len(running.people)) == ("running", 2)
    assert ledger.balance(ada.pk) == 500
