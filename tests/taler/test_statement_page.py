"""The Taler statement that a player reads."""

import pytest

from lobby.taler import actions
from tests.tables.helpers import people, person, running

pytestmark = pytest.mark.django_db


def entries(client, query=""):
    return [(it.change, it.balance) for it in client.get(f"/taler/{query}").context["entries"]]


def test_each_line_has_its_amount_and_the_balance_after_it(client):
    winner, loser = people(2)
    at = running(winner, loser, stake=50)
    at.play_out(winner)
    client.force_login(winner)
    assert entries(client) == [(100, 550), (-50, 450), (500, 500)]
    assert f'href="/tables/{at.id}/"' in client.get("/taler/").text


def test_balances_run_on_across_pages_and_a_reason_stays_text(client):
    user = person()
    for _ in range(31):
        actions.correct(user, -1, "<b>Oops</b>", user)
    client.force_login(user)
    assert entries(client)[-1] == (-1, 498)
    assert entries(client, "?page=2") == [(-1, 499), (500, 500)]
    assert entries(client, "?page=3") == []
    assert "&lt;b&gt;Oops" in client.get("/taler/").text


def test_a_visitor_logs_in_first_and_a_guest_is_told_why_it_is_empty(client):
    assert client.get("/taler/").url.startswith("/accounts/login/")
    client.force_login(person(is_guest=True))
    assert "Guests have no Taler." in client.get("/taler/").text
