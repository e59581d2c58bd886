"""Which changes make a player's sockets show their login anew."""

import pytest
from django.contrib.sessions.models import Session
from django.db import transaction

from lobby.accounts import erasure, guests, tokens
from lobby.bus import publish
from tests.accounts.helpers import PASSWORD, account


@pytest.fixture
def closed(monkeypatch):
    user_ids = []
    monkeypatch.setattr(publish, "close_sockets", user_ids.append)
    return user_ids


def test_a_new_password_a_revoked_token_and_a_deleted_guest_close_sockets(
    closed, django_capture_on_commit_callbacks
):
    ada, bob, cleo, guest = account(), account("Bob"), account("Cleo"), guests.create()
    with django_capture_on_commit_callbacks(execute=True):
        ada.set_password("cypress hill 7")
        ada.save()
        tokens.issue(bob, "mine")
        bob.tokens.all().delete()
        cleo.save()
        erasure.erase(guest)
    assert closed == [ada.pk, bob.pk, guest.pk]


def test_a_change_that_is_rolled_back_closes_nothing(closed, django_capture_on_commit_callbacks):
    ada = account()
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        ada.set_password("cypress hill 7")
        ada.save()
        transaction.set_rollback(True)
    assert closed == []


def test_sockets_close_only_once_the_new_session_is_stored(client, ada, monkeypatch):
    hashes = []
    monkeypatch.setattr(transaction, "on_commit", lambda run, **options: run())
    monkeypatch.setattr(
        publish,
        "close_sockets",
        lambda user_id: hashes.append(Session.objects.get().get_decoded()["_auth_user_hash"]),
    )
    new = {"password1": "cypress hill 7", "password2": "cypress hill 7"}
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    ada.refresh_from_db()
    assert hashes == [ada.get_session_auth_hash()]
