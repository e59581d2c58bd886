"""Accounts change by named actions. Django's commands and direct saves have the same effects."""

from io import StringIO

import pytest
from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError, call_command
from django.db.models.signals import post_save
from django.test import Client

from lobby.accounts import actions
from lobby.accounts.models import User
from lobby.bus import publish
from lobby.taler import ledger
from tests.accounts.helpers import account, log_in, table_of, who


def test_nothing_listens_for_saved_players():
    assert not post_save.has_listeners(User)


def test_createsuperuser_makes_an_admin_with_taler_and_refuses_a_taken_name():
    options = {"interactive": False, "email": "boss@example.org", "stdout": StringIO()}
    call_command("createsuperuser", username="Boss", **options)
    assert ledger.balance(User.objects.admins().get().pk) == 500
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="BOSS", **options)


def test_changepassword_ends_logins_sockets_and_a_lock_out(
    client, ada, monkeypatch, django_capture_on_commit_callbacks
):
    closed = []
    monkeypatch.setattr(publish, "close_sockets", closed.append)
    monkeypatch.setattr(changepassword.getpass, "getpass", lambda prompt: "cypress hill 7")
    for _ in range(5):
        log_in(Client(), password="a guess")
    with django_capture_on_commit_callbacks(execute=True):
        call_command("changepassword", "Ada", stdout=StringIO())
    assert (who(client), closed, ledger.balance(ada.pk)) == ("", [ada.pk], 500)
    log_in(client, password="cypress hill 7")
    assert who(client) == "Ada"


def rename_directly(user, name):
    user.username = name
    user.save()


@pytest.mark.parametrize("rename", [actions.rename, rename_directly])
def test_a_new_name_reaches_the_seats(rename, django_capture_on_commit_callbacks):
    ada = account()
    table = table_of(ada)
    with django_capture_on_commit_callbacks(execute=True):
        rename(ada, "Grace")
    table.refresh_from_db()
    assert table.seat_of(ada.pk).name == "Grace"


def test_an_action_on_a_stale_object_undoes_no_other():
    ada = account()
    actions.ban(User.objects.get())
    actions.set_password(ada, "cypress hill 7")
    actions.mark_as_bot(ada, True)
    assert not User.objects.get().is_active
