import json

import pytest
from django.contrib.auth.models import AnonymousUser
from django.test import Client
from django.utils.html import escape

from lobby.accounts.models import User
from lobby.contract import games
from lobby.lessons import offers
from speedtisch.contract_suite.lesson_lines import lines
from tests.accounts.helpers import sign_up
from tests.lessons.helpers import answer, lesson_of, line
from tests.tables.helpers import audit, balances, person

pytestmark = pytest.mark.django_db
BORGO = games()["borgo"]


def test_a_visitor_becomes_a_guest_only_by_finishing_a_lesson(client):
    assert "0 of 6 done" in client.get("/lessons/orbit/").text
    assert client.get("/lessons/orbit/coins/").status_code == 200
    assert client.get("/lessons/orbit/coins/answer/").status_code == 405
    for outcome in ("on", "wrong"):
        given = answer(client, "orbit", "coins", line("orbit", "coins", outcome)).json()
        assert given["outcome"] == outcome
    assert not User.objects.exists()

    given = answer(client, "orbit", "coins").json()
    assert "Sign up to collect" in given["note"]
    assert given["onward"]["href"] == "/lessons/orbit/luck/"
    assert User.objects.get().is_guest
    assert "1 of 6 done" in client.get("/lessons/orbit/").text
    assert "0 of 6 done" in client.get("/lessons/borgo/").text


def test_progress_outlasts_signing_up_and_a_lesson_pays_once(client, settings):
    answer(client, "borgo", "tiles")
    assert answer(client, "borgo", "tiles").json()["note"] == ""
    sign_up(client)
    assert "1 of 6 done" in client.get("/lessons/borgo/").text
    notes = [answer(client, "borgo", name).json()["note"] for name in ("tiles", *["figures"] * 2)]
    assert notes == ["", f"You have earned {settings.LESSON_TALER} Taler.", ""]
    ada = User.objects.get()
    assert balances(ada)[0] - balances(person())[0] == 2 * settings.LESSON_TALER
    audit()


def test_a_new_guest_can_go_on_with_the_token_of_the_answer():
    client = Client(enforce_csrf_checks=True)
    token = client.get("/lessons/borgo/tiles/").context["csrf_token"]
    given = answer(client, "borgo", "tiles", headers={"X-CSRFToken": str(token)}).json()
    assert answer(client, "borgo", "tiles", headers={"X-CSRFToken": given["csrf"]}).json()["text"]


def test_a_club_teaches_visitors_but_makes_no_guests(client, settings):
    settings.CLUB_CODE = "olives"
    page = client.get("/lessons/borgo/").text
    assert "Log in to keep your progress" in page
    assert "earns you" not in page
    given = answer(client, "borgo", "sneaking").json()
    assert (given["outcome"], given["note"]) == ("right", "Log in to keep your progress.")
    assert given["onward"]["href"] == "/lessons/borgo/#play"
    assert not User.objects.exists()


def test_the_way_on_leads_to_what_is_left_and_then_to_a_game(client):
    client.force_login(user := person())
    order = ("figures", "sneaking", "tiles", "borgos", "villas", "farmers")
    ways = [answer(client, "borgo", name).json()["onward"]["href"] for name in order]
    assert [way.removeprefix("/lessons/borgo/") for way in ways] == [
        *("borgos/", "tiles/", "borgos/", "villas/", "farmers/", "#play")
    ]
    page = client.get("/lessons/borgo/").text
    assert "done every lesson" in page
    assert page.count('data-play="borgo"') == 1
    assert offers.next_lesson(user, BORGO) is None


def test_the_offer_is_the_first_lesson_that_is_left(client, django_assert_num_queries):
    assert offers.next_lesson(AnonymousUser(), BORGO).url == "/lessons/borgo/tiles/"
    client.force_login(user := person())
    answer(client, "borgo", "tiles")
    with django_assert_num_queries(1):
        offer = offers.next_lesson(user, BORGO)
    assert (offer.title, offer.done, offer.total) == ("Set a figure", 1, 6)
    assert offers.next_lesson(user, games()["tiny"]) is None


@pytest.mark.parametrize(("slug", "name"), [("borgo", "sneaking"), ("orbit", "lasers")])
def test_the_page_holds_no_answer_no_hint_and_no_draw(client, slug, name):
    lesson, page = lesson_of(slug, name), client.get(f"/lessons/{slug}/{name}/")
    assert page.context["page_data"]["lesson"].keys() == {"task", "rule", "names", "frame"}
    secrets = {str(lesson.hint), *(it.verdict.text for *_, it in lines(games()[slug], lesson))}
    if slug == "orbit":
        secrets |= set(lesson.draws)
    for secret in secrets:
        assert escape(secret) not in page.text
        assert json.dumps(secret)[1:-1] not in page.text
    assert answer(client, slug, name, line(slug, name, "wrong")).json()["hint"] == lesson.hint


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("", "bad_moves"),
        ('{"do": "reveal"}', "bad_moves"),
        ("[7]", "bad_moves"),
        ('[{"do": ' + "[" * 3000 + "]" * 3000 + "}]", None),
        ("[]", "no_move"),
        ('[{"do": 7}]', "malformed_move"),
        ('[{"do": "stop"}]', "illegal_move"),
        ('[{"do": "reveal"}, {"do": "stop"}, {"do": "pass"}]', "lesson_over"),
    ],
    ids=range(8),
)
def test_bad_moves_are_refused_with_a_reason(client, moves, code):
    refusal = client.post("/lessons/orbit/coins/answer/", {"moves": moves})
    assert refusal.status_code in ((422,) if code else (413, 422))
    assert not code or refusal.json()["error"] == code
    assert not User.objects.exists()


def test_only_a_game_with_lessons_has_their_pages_and_links(client):
    for path in ("tiny/", "chess/", "borgo/coins/", "tiny/tiles/"):
        assert client.get(f"/lessons/{path}").status_code == 404
    assert "/lessons/" not in client.get("/tiny/rules/").text
    for slug in ("borgo", "orbit"):
        assert f'href="/lessons/{slug}/"' in client.get(f"/{slug}/rules/").text


def test_answers_come_in_the_readers_language(client):
    given = answer(client, "borgo", "borgos", headers={"Accept-Language": "de"}).json()
    assert given["text"].startswith("(4 Kacheln + 1 Turm) × 2 = 10 Punkte")
