"""What renaming, banning and deleting do to a tournament, and where else it shows."""

import pytest
from django.urls import reverse

from lobby.accounts import actions, erasure, export
from lobby.backoffice.base import address_of, list_address
from lobby.bus import publish
from lobby.taler.models import Transfer
from lobby.tournaments.actions import entering, judging
from lobby.tournaments.models import Tournament
from tests.backoffice.helpers import action_url, found, moderator
from tests.tables.helpers import audit, balances, person
from tests.tournaments.helpers import MINUTE, Cup, begin, users

pytestmark = pytest.mark.django_db


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def test_a_new_name_shows_at_once(committing):
    cup = Cup(2)
    before = cup.tournament.rev
    with committing():
        actions.rename(cup.players[0], "Renamed")
    assert (cup.view.standings[0].name, cup.tournament.rev) == ("Renamed", before + 1)


def test_a_change_hints_to_its_people_and_its_hall(committing, monkeypatch):
    cup, newcomer, hints = Cup(1), person(), []
    monkeypatch.setattr(publish, "_notify", hints.extend)
    with committing():
        entering.join(cup.id, newcomer)
    heard = {hint.name for hint in hints if hint.news == "tournament"}
    assert heard == {"tiny", cup.organiser.pk, cup.players[0].pk, newcomer.pk}


def test_a_banned_entrant_is_withdrawn_and_a_banned_organisers_open_one_called_off(committing):
    running, open_one = Cup(2, rounds=1), Cup(2, fee=10)
    running.next()
    ada, bob = users(running.games[0])
    with committing():
        actions.ban(ada)
        actions.ban(open_one.organiser)
    assert (running.entrant(ada).exit, running.wins) == ("account", {ada: 0, bob: 1})
    assert (open_one.tournament.status, balances(*open_one.players)) == ("aborted", [500, 500])


def test_it_goes_on_without_an_organiser_or_entrant_whose_account_has_gone(wait):
    cup = Cup(4, rounds=2, fee=10, text="Call me: 555")
    cup.next()
    gone, rival = users(cup.games[0])
    begin(cup.games[0])
    erasure.erase(gone)
    erasure.erase(cup.organiser)
    assert (cup.games[0].names, cup.wins[rival]) == (["Anonym", rival.username], 1)
    assert (cup.tournament.organiser, cup.tournament.text) == (None, "")
    cup.play_round()
    wait(10 * MINUTE + 1)
    assert [len(game.entrants) for game in cup.view.rounds[1].games] == [2, 1]
    audit()


def test_a_guest_plays_and_their_results_outlast_them():
    cup, guest = Cup(2, seats=3, rounds=1), person(is_guest=True)
    entering.join(cup.id, guest)
    cup.next()
    at, seat = begin(cup.games[0]), users(cup.games[0]).index(guest)
    erasure.erase(guest)
    at.play_out()
    cup.next()
    assert (cup.games[0].gone, cup.view.standings[-1].name) == ([seat], "Anonym")


def test_the_download_holds_what_one_organised_entered_and_corrected():
    cup = Cup(2, fee=10, text="Welcome")
    cup.play_all_rounds()
    judging.correct(cup.id, cup.organiser, cup.games[0].id, "A tie", scores=[1, 1])
    cup.next()
    own = export.data_of(cup.organiser)["tournaments"]
    assert (own["organised"][0]["text"], own["corrections"][0]["reason"]) == ("Welcome", "A tie")
    [entry] = export.data_of(cup.players[0])["tournaments"]["entered"]
    assert (entry["name"], entry["rank"], entry["paid"], entry["prize"]) == ("Cup", 1, 10, 10)


def test_the_statement_names_the_tournament(client):
    cup = Cup(2, fee=10, name="<b>Cup")
    cup.play_all_rounds()
    cup.next()
    client.force_login(cup.players[0])
    page = client.get(reverse("taler_statement"), headers={"accept-language": "de"}).text
    for kind in ("Startgeld", "Preisgeld"):
        assert f'{kind} · <a href="/tournaments/{cup.id}/"><bdi>&lt;b&gt;Cup' in page


def test_an_admin_reads_it_takes_down_its_words_and_calls_it_off(client):
    cup = Cup(2, fee=10, name="Rude", text="Ruder")
    cup.play_all_rounds()
    judging.correct(cup.id, cup.organiser, cup.games[0].id, "<i>Why", scores=[1, 1])
    client.force_login(moderator("view_tournament", "view_transfer"))
    assert found(client, Tournament, q="rude\0") == [cup.tournament]
    page = client.get(address_of(cup.tournament)).text
    assert cup.players[0].username in page
    assert "&lt;i&gt;Why" in page
    assert address_of(cup.tournament) in client.get(list_address(Transfer)).text
    assert client.post(action_url(cup.tournament, "call_off")).status_code == 403
    client.force_login(moderator("view_tournament", "change_tournament"))
    client.post(action_url(cup.tournament, "call_off"))
    client.post(action_url(cup.tournament, "take_down"), {"name": "Polite"})
    after = cup.tournament
    assert (after.name, after.text, after.listed, after.status) == ("Polite", "", False, "aborted")
    assert balances(*cup.players) == [500, 500]


def test_the_admin_finds_each_games_page(client):
    cup = Cup(2, fee=10)
    cup.play_all_rounds()
    client.force_login(moderator("view_tournament", "change_tournament"))
    path = reverse("tournament_game", args=[cup.id, cup.games[0].id])
    assert path in client.get(address_of(cup.tournament)).text
    assert 'id="save-result"' in client.get(path).text
