"""A browser's subscription begins by its request, and ends with its login."""

import pytest
from django.test import Client

from lobby.accounts import actions
from lobby.inbox import preferences, push, subscriptions
from lobby.inbox.models import Subscription
from tests.accounts.helpers import PASSWORD, account, log_in
from tests.inbox.helpers import subscribe


def names():
    return sorted(each.endpoint.rpartition("/")[2] for each in Subscription.objects.all())


@pytest.fixture
def tablet(service, reader, client):
    """The reader's second browser. Both are subscribed."""
    other = Client()
    other.force_login(reader)
    assert subscribe(client, service.subscription("phone")).status_code == 200
    assert subscribe(other, service.subscription("tablet")).status_code == 200
    return other


def test_the_sites_key_is_made_once(service, reader, client):
    first, second = (client.get("/inbox/push/key/").json()["key"] for _ in range(2))
    assert first == second == push.server_key().for_browsers


@pytest.mark.parametrize("path", ["/accounts/logout/", "/inbox/push/off/"])
def test_logging_out_or_turning_push_off_ends_this_browsers_only(tablet, path):
    tablet.post(path)
    assert names() == ["phone"]


def test_it_ends_when_somebody_else_logs_in_after_a_session_has_lapsed(tablet, reader):
    del tablet.cookies["sessionid"]
    log_in(tablet, reader.username)
    assert names() == ["phone", "tablet"]
    del tablet.cookies["sessionid"]
    log_in(tablet, account("Bob").username)
    assert names() == ["phone"]


def test_a_new_password_ends_the_other_browsers_and_a_ban_all(tablet, reader, client):
    form = {"oldpassword": PASSWORD, "password1": "cypress hill 7", "password2": "cypress hill 7"}
    client.post("/accounts/password/change/", form)
    assert names() == ["phone"]
    actions.ban(reader)
    assert names() == []


def test_a_browser_has_one_subscription_and_an_account_ten(tablet, service, reader):
    for _ in range(2):
        subscribe(tablet, service.subscription("renewed"))
    assert names() == ["phone", "renewed"]
    for number in range(9):
        subscriptions.subscribe(reader.pk, service.subscription(f"later{number}"))
    assert (len(names()), "phone" in names()) == (10, False)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("{", "malformed"),
        ("[]", "bad_subscription"),
        ({"endpoint": 7}, "bad_subscription"),
        ({"endpoint": "https://127.0.0.1:1/x"}, "unknown_push_service"),
    ],
)
def test_a_bad_subscription_gets_a_clear_error(service, reader, client, body, code):
    answer = subscribe(client, body if isinstance(body, str) else service.subscription() | body)
    assert (answer.status_code, answer.json()["error"], names()) == (422, code, [])


def test_it_takes_a_login_and_https(service, reader, client, settings):
    assert subscribe(Client(), service.subscription()).status_code == 401
    settings.PUSH_ENABLED = False
    assert "needs HTTPS" in subscribe(client, service.subscription()).json()["message"]


def test_the_language_and_the_zone_follow_the_browser(service, reader, client):
    client.cookies.load({"django_language": "de", "zone": "Asia/Tokyo"})
    subscribe(client, service.subscription())
    assert preferences.of(reader.pk).language == "de"
    del client.cookies["zone"]
    for language in ("en", "no such language"):
        client.post("/language/", {"language": language})
    chosen = preferences.of(reader.pk)
    assert (chosen.language, chosen.zone) == ("en", "Asia/Tokyo")
