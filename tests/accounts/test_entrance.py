import pytest
from django.db import connection
from django.test import Client

from lobby.accounts import forms
from lobby.accounts.models import User
from tests.accounts.helpers import PASSWORD, account, log_in, sign_up, who


def test_a_name_and_a_password_make_an_account(client):
    assert sign_up(client, "  Jörg  Müller ").url == "/"
    assert who(client) == "Jörg Müller"
    client.post("/accounts/logout/")
    assert who(client) == ""
    log_in(client, "jörg MÜLLER ")
    assert who(client) == "Jörg Müller"


@pytest.mark.parametrize("spelling", ["jörg", " JÖRG ", "Jo\u0308rg", "Ｊörg"])
def test_another_spelling_of_a_name_is_the_same_name(client, spelling):
    account("Jörg")
    assert "Somebody has this name already." in sign_up(client, spelling).text
    assert User.objects.count() == 1


def test_of_two_who_choose_one_name_at_once_the_second_is_told(client, monkeypatch):
    account()
    monkeypatch.setattr(forms, "free_name", lambda name, own: name)
    assert "Somebody has this name already." in sign_up(client, "ADA").text
    assert who(client) == ""


@pytest.mark.parametrize(
    "name", ["", "   ", "<b>Ada</b>", "A\0da", "Ada\u202e", "\u3164", "x" * 33, "deleted #1", "-x"]
)
def test_a_name_that_could_mislead_is_refused(client, name):
    assert list(sign_up(client, name).context["form"].errors) == ["username"]
    assert not User.objects.exists()


@pytest.mark.parametrize("password", ["", "short", "password123", "Adalbertine"])
def test_a_weak_password_is_refused_and_the_name_stays_in_the_form(client, password):
    response = sign_up(client, "Adalbertine", password1=password)
    assert list(response.context["form"].errors) == ["password1"]
    assert 'value="Adalbertine"' in response.text


def test_a_family_may_share_an_address(client):
    sign_up(client, "Ada", email="Home@example.org")
    sign_up(Client(), "Bob", email="home@example.org")
    assert User.objects.filter(email="home@example.org").count() == 2


@pytest.mark.parametrize(
    ("target", "reached"), [("/tiny/", "/tiny/"), ("https://example.org/", "/")]
)
def test_signing_up_leads_on_within_the_site_only(client, target, reached):
    assert sign_up(client, next=target).url == reached


def test_a_club_code_must_be_known(client, settings):
    settings.CLUB_CODE = "Würfel"
    assert "This is not the club code." in sign_up(client, club_code="Wurfel").text
    assert "club_code" in sign_up(client).context["form"].errors
    assert not User.objects.exists()
    sign_up(client, club_code=" Würfel ")
    assert who(client) == "Ada"


def test_someone_who_is_logged_in_makes_no_second_account(client, ada):
    assert sign_up(client, "Bob").url == "/"
    assert client.get("/accounts/login/?next=/tiny/").url == "/tiny/"
    assert list(User.objects.all()) == [ada]


def test_a_ban_is_named_only_to_whoever_knows_the_password(client):
    account(is_active=False)
    assert "do not go together" in log_in(client, password="a guess").text
    assert "This account is banned." in log_in(client).text
    assert who(client) == ""


def test_a_ban_logs_out(client, ada):
    ada.is_active = False
    ada.save()
    assert who(client) == ""


def test_a_new_password_logs_out_the_other_devices(client, ada):
    phone = Client()
    phone.force_login(ada)
    new = {"password1": "cypress hill 7", "password2": "cypress hill 7"}
    refused = client.post("/accounts/password/change/", {"oldpassword": "a guess", **new})
    assert "This is not your password." in refused.text
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    assert (who(client), who(phone)) == ("Ada", "")


def test_no_transaction_is_open_while_a_new_password_is_hashed(client, monkeypatch):
    depths = []
    monkeypatch.setattr(
        User, "set_password", lambda user, password: depths.append(len(connection.atomic_blocks))
    )
    sign_up(client)
    assert depths == [len(connection.atomic_blocks)]
