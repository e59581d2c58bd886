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


CLASS = [f"Pupil {number}" for number in range(60)]


def test_a_class_signs_up_behind_one_address_errors_and_all(settings):
    settings.CLUB_CODE = "7b"
    for name in CLASS:
        browser = Client()
        assert sign_up(browser, name, password1="short", club_code="7b").status_code == 200
        assert "not the club code" in sign_up(browser, name, club_code="7B").text
        sign_up(browser, name, club_code="7b")
        assert who(browser) == name


def test_a_class_logs_in_behind_one_address_errors_and_all():
    for name in CLASS:
        account(name)
        browser = Client()
        for typed in ((name, "a slip"), (f"{name}x", "a slip"), (name,)):
            log_in(browser, *typed)
        assert who(browser) == name


def test_a_class_comes_in_as_guests():
    assert {Client().post("/tiny/play/").status_code for _ in CLASS} == {302}


def test_refused_forms_use_up_no_allowance(configure):
    configure()
    for _ in range(3):
        assert sign_up(Client(), password1="short").status_code == 200
        assert Client().post("/tiny/play/", {"share": "not hex"}).status_code == 422
    assert sign_ups("", "") == [302, 302]
    assert Client().post("/tiny/play/").status_code == 302


def test_guesses_at_one_account_count_together_from_any_address_and_host(settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    settings.ALLOWED_HOSTS = ["*"]
    account()
    answers = [
        log_in(Client(), "Ada", "a guess", {"X-Forwarded-For": f"192.0.2.{n}", "Host": f"h{n}"})
        for n in range(6)
    ]
    assert ["Too many attempts." in answer.text for answer in answers] == [False] * 5 + [True]


def test_guesses_at_the_club_code_are_limited(client, settings):
    settings.CLUB_CODE = "7b"
    settings.ACCOUNT_RATE_LIMITS = {"wrong_club_code": "2/h/ip"}
    for guess in ("7a", "7c"):
        assert "not the club code" in sign_up(client, club_code=guess).text
    assert "Too many wrong codes" in sign_up(client, club_code="7b").text
    assert not User.objects.exists()
