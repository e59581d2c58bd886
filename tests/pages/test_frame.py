import pytest
from django.core.cache import caches
from django.template.loader import render_to_string
from django.test import Client
from redis import RedisError

from lobby.contract import games
from lobby.taler import ledger

GERMAN = {"Accept-Language": "de"}


def test_the_daily_bonus_is_offered_until_it_is_collected(client, ada, clock):
    assert 'id="bonus"' in client.get("/").text
    assert client.post("/bonus/", {"next": "/tiny/"}).url == "/tiny/"
    page = client.post("/bonus/", follow=True).text
    assert "bonus already" in page
    assert 'id="bonus"' not in page
    assert "</span>550<" in page
    assert ledger.balance(ada.pk) == 550
    clock.advance(25 * 3600)
    assert 'id="bonus"' in client.get("/").text


def test_the_language_follows_the_browser_until_one_is_chosen(client):
    assert "Schnelles Spiel" in client.get("/tiny/", headers=GERMAN).text
    client.post("/language/", {"language": "en"})
    assert "Quick game" in client.get("/tiny/", headers=GERMAN).text


@pytest.mark.parametrize(("choice", "attribute"), [("dark", ' data-theme="dark"'), ('"x', "")])
def test_the_theme_is_in_the_first_paint(client, choice, attribute):
    client.post("/theme/", {"theme": "light"})
    page = client.post("/theme/", {"theme": choice}, follow=True)
    assert f'<html lang="en"{attribute}>' in page.text


@pytest.mark.parametrize(
    "target", ["https://example.org/", "//example.org", "/\\x", "/\nx", "front"]
)
def test_a_switch_never_leads_off_the_site(client, target):
    assert client.post("/theme/", {"next": target}).url == "/"


def test_a_page_gets_the_words_of_its_own_game_only(client):
    lobby, borgo, orbit = (
        client.get(f"/catalogue.js?game={slug}", headers=GERMAN) for slug in ("", "borgo", "orbit")
    )
    assert ["Kachel" in each.text for each in (lobby, borgo, orbit)] == [False, True, False]
    alone = client.get("/catalogue.js?game=borgo&lobby=no", headers=GERMAN).text
    assert ["Kachel" in alone, "Show the result" in alone] == [True, False]
    assert "Show the result" in borgo.text
    again = client.get("/catalogue.js", headers={**GERMAN, "If-None-Match": lobby["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize("slug", list(games()))
def test_every_game_has_its_picture_and_its_rule_page(client, slug):
    assert f"/{slug}/cover.svg" in client.get("/").text
    assert f"{slug}/rules.html" in [each.name for each in client.get(f"/{slug}/rules/").templates]


@pytest.mark.parametrize(
    ("path", "extra"), [("/imprint/", "VR 1"), ("/privacy/", "Hosted at home")]
)
def test_the_legal_pages_come_from_the_operators_settings(client, settings, path, extra):
    assert "has not given their details" in client.get(path).text
    settings.OPERATOR = {
        "name": "Karten & Co <e.V.>",
        "address": "Am Markt 1\n12345 Ort",
        "imprint": "VR 1",
        "privacy": "Hosted at home",
    }
    page = client.get(path).text
    for part in ("Karten &amp; Co &lt;e.V.&gt;", "Am Markt 1<br>12345 Ort", extra):
        assert part in page


@pytest.mark.parametrize("path", ["/chess/", "/chess/rules/", "/invitations/nosuch/", "/tables/x/"])
def test_what_does_not_exist_gets_a_designed_page(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "To the front page" in response.text


def test_a_stale_form_says_so_and_leads_back():
    response = Client(enforce_csrf_checks=True).post(
        "/tiny/play/", headers={"Referer": "http://testserver/tiny/rules/"}
    )
    assert response.status_code == 403
    assert "This form has gone stale" in response.text
    assert '<a class="button primary" href="/tiny/rules/">' in response.text


def test_a_form_that_is_too_large_is_refused_in_words(client):
    response = client.post("/accounts/signup/", {"username": "x" * 70_000})
    assert response.status_code in (400, 413)
    assert "too large" in response.text


def test_the_page_for_a_fault_needs_neither_request_nor_database(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert '<html lang="en">' in render_to_string("500.html")


def test_a_forms_address_opened_as_a_link_is_no_blank_page(client):
    response = client.get("/tiny/play/", headers={"Accept": "text/html"})
    assert (response.status_code, response["Allow"]) == (405, "POST")
    assert "works only by its button" in response.text


def test_while_redis_is_down_logging_in_says_so(client, monkeypatch):
    def unreachable(*args, **kwargs):
        raise RedisError

    monkeypatch.setattr(type(caches["default"]), "get", unreachable)
    response = client.post("/accounts/login/", {"login": "Ada", "password": "a guess"})
    assert response.status_code == 503
    assert "Try again in a moment." in response.text
