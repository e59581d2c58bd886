"""Links that work once: password resets, and the first admin's."""

import re

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from lobby.accounts import first_admin, reset_links
from lobby.accounts.models import User
from tests.accounts.helpers import PASSWORD, account, log_in, sign_up, who

NEW = "cypress hill 7"


def reset(client, path):
    form = client.get(path, follow=True)
    return client.post(form.request["PATH_INFO"], {"password1": NEW, "password2": NEW})


@pytest.fixture
def mail(settings, mailoutbox):
    settings.MAIL_ENABLED = True
    return mailoutbox


def ask_for_reset(address):
    return Client().post("/accounts/password/reset/", {"email": address})


def test_with_no_mail_server_a_player_is_sent_to_the_admin(client, mailoutbox):
    account(email="ada@example.org")
    assert "Ask the admin" in client.get("/accounts/password/reset/").text
    assert "Ask the admin" in ask_for_reset("ada@example.org").text
    assert not mailoutbox


def test_the_admins_reset_link_works_once(client):
    path = reset_links.path_for(account())
    reset(client, path)
    assert who(client) == "Ada"
    assert "This link has been used" in Client().get(path, follow=True).text
    assert log_in(Client(), password=PASSWORD).status_code == 200
    assert log_in(Client(), password=NEW).status_code == 302


def test_a_reset_link_comes_by_mail(client, mail):
    account("O'Neil", email="neil@example.org")
    ask_for_reset("Neil@example.org")
    assert mail[0].to == ["neil@example.org"]
    assert mail[0].body.startswith("Hello O'Neil,")
    reset(client, re.search(r"http://testserver(\S+)", mail[0].body)[1])
    assert who(client) == "O'Neil"


def test_an_unknown_address_gets_the_same_answer_and_no_mail(mail):
    assert ask_for_reset("nobody@example.org").url == "/accounts/password/reset/done/"
    assert not mail


def test_a_former_address_gets_no_link(client, mail):
    sign_up(client, email="old@example.org")
    refused = client.post("/accounts/email/", {"email": "new@example.org", "password": "a guess"})
    assert "This is not your password." in refused.text
    client.post("/accounts/email/", {"email": "New@example.org", "password": PASSWORD})
    ask_for_reset("old@example.org")
    ask_for_reset("new@example.org")
    assert [message.to for message in mail] == [["new@example.org"]]


def test_a_mail_that_cannot_be_written_gives_a_clear_error(mail, monkeypatch):
    def refuse(message):
        raise ConnectionRefusedError

    account(email="ada@example.org")
    monkeypatch.setattr(EmailMessage, "send", refuse)
    assert "The mail could not be sent." in ask_for_reset("ada@example.org").text


def test_the_first_admins_link_makes_one_admin_without_the_club_code(client, settings):
    settings.CLUB_CODE = "secret"
    first, second = first_admin.link_path(), first_admin.link_path()
    assert sign_up(client, path=first).url == "/admin/"
    assert client.get("/admin/").status_code == 200
    assert [sign_up(Client(), "Bob", path).status_code for path in (first, second)] == [404, 404]
    assert first_admin.link_path() is None
    assert User.objects.count() == 1


def test_a_used_link_stays_used_when_the_admin_is_gone(client):
    path = first_admin.link_path()
    sign_up(client, path=path)
    User.objects.update(is_superuser=False)
    assert Client().get(path).status_code == 404
    assert Client().get(first_admin.link_path()).status_code == 200


def test_the_link_promotes_whoever_is_logged_in_once_they_confirm(client, ada):
    path = first_admin.link_path()
    client.get(path)
    assert not User.objects.admins().exists()
    client.post(path)
    assert list(User.objects.admins()) == [ada]


def test_a_made_up_link_makes_no_admin(client):
    first_admin.link_path()
    assert sign_up(client, path="/accounts/first-admin/guess/").status_code == 404
    assert not User.objects.exists()
