import importlib

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from lobby.accounts.models import User
from speedtisch.settings import accounts, lobby, web
from tests.accounts.helpers import account, log_in, sign_up, who


@pytest.fixture
def configure(settings, monkeypatch):
    """Applies what settings/accounts.py makes of an operator's choices."""

    def apply(limits=True, proxies=0):
        monkeypatch.setitem(accounts.env.ENVIRON, "SPEEDTISCH_SIGNUP_RATE", "2/m/ip")
        monkeypatch.setitem(accounts.env.ENVIRON, "SPEEDTISCH_LOGIN_RATE", "8/m/ip")
        monkeypatch.setattr(lobby, "RATE_LIMITS", limits)
        monkeypatch.setattr(web, "TRUSTED_PROXIES", proxies)
        importlib.reload(accounts)
        settings.ACCOUNT_RATE_LIMITS = accounts.ACCOUNT_RATE_LIMITS
        settings.ALLAUTH_TRUSTED_PROXY_COUNT = accounts.ALLAUTH_TRUSTED_PROXY_COUNT

    return apply


def sign_ups(*forwarded):
    return [
        sign_up(Client(), f"Player {n}", headers={"X-Forwarded-For": chain}).status_code
        for n, chain in enumerate(forwarded)
    ]


def test_with_no_proxy_a_forwarded_address_is_not_believed(configure):
    configure()
    assert sign_ups("192.0.2.1", "192.0.2.2", "192.0.2.3") == [302, 302, 429]
    assert User.objects.count() == 2


def test_behind_a_proxy_each_address_has_its_own_limit(configure):
    configure(proxies=1)
    assert sign_ups("192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2") == [302, 302, 429, 302]


def test_behind_a_proxy_only_the_proxys_own_entry_counts(configure):
    configure(proxies=1)
    assert sign_ups(*(f"198.51.100.{n}, 192.0.2.1" for n in range(3))) == [302, 302, 429]


def test_a_request_that_passed_fewer_proxies_counts_by_its_own_address(configure):
    configure(proxies=2)
    assert sign_ups("192.0.2.1", "192.0.2.2", "192.0.2.3") == [302, 302, 429]


def test_limits_can_be_switched_off(configure):
    configure(limits=False)
    assert sign_ups("", "", "") == [302, 302, 302]


def test_logins_from_one_address_are_limited(configure):
    configure()
    answers = [log_in(Client(), f"Nobody {n}") for n in range(9)]
    assert [answer.status_code for answer in answers] == [200] * 8 + [429]
    assert "Not so fast" in answers[-1].text


def test_guesses_at_a_password_count_together_in_any_spelling(client, configure):
    configure()
    account("Strauß")
    for spelling in ("Strauß", "STRAUSS", "strauss", "Ｓtrauß", "Ｓｔrauß"):
        log_in(client, spelling, "a guess")
    assert "Too many attempts." in log_in(client, "Strauß").text
    assert who(client) == ""


def test_the_admins_login_is_the_limited_one(client):
    account(is_staff=True)
    response = client.post("/admin/login/", {"username": "Ada", "password": "olive grove 42"})
    assert response.url.startswith("/accounts/login/")
    assert who(client) == ""


def test_new_guests_from_one_address_are_limited(configure):
    configure()
    assert [Client().post("/tiny/play/").status_code for _ in range(3)] == [302, 302, 429]
    assert User.objects.count() == 2


@pytest.mark.parametrize("rate", ["20", "20/minute", "20/m/user", "20/m/ip,"])
def test_a_rate_that_cannot_be_read_is_named_at_the_start(monkeypatch, rate):
    monkeypatch.setitem(accounts.env.ENVIRON, "SPEEDTISCH_LOGIN_RATE", rate)
    with pytest.raises(ImproperlyConfigured, match="SPEEDTISCH_LOGIN_RATE takes"):
        importlib.reload(accounts)
