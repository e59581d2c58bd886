import re

from lobby.tournaments.actions import rounds
from lobby.tournaments.reading import overview
from tests.accounts.helpers import who
from tests.pages.tournaments.helpers import LIVE, founded, games, play_round, press, text
from tests.tables.helpers import balances, people, person, run_what_is_due


def test_only_the_organiser_steers_and_sees_the_pairings_before_the_start(client, ada):
    olga = person()
    cup = founded(olga, [ada, *people(3)])
    rounds.pair(cup.id, olga)
    one, other = (it.pk for it in overview.of(cup.id).entrants[:2])
    before = overview.of(cup.id).tournament.rev
    for button in ("pair", "start", "swap", "withdraw", "admit", "close", "call-off"):
        page = press(client, cup, button, round=1, swap=[one, other], entrant=other)
        assert "Only the organiser can do that." in text(page)
        assert b'id="draft"' not in page.content
    for page in ("edit/", "withdrawing/", "calling-off/", "games/1/"):
        assert client.get(cup.get_absolute_url() + page).status_code == 403
    assert overview.of(cup.id).tournament.rev == before


def test_a_button_of_an_old_page_starts_no_further_round(client, ada):
    cup = founded(ada, people(4), rounds=3)
    press(client, cup, "start", round=1)
    assert "its games are not all over" in text(press(client, cup, "start", round=1))
    play_round(cup)
    assert "Round 2 comes next." in text(press(client, cup, "start", round=1))
    assert "out of date" in text(press(client, cup, "start", round="²"))
    assert "Tick exactly two names" in text(press(client, cup, "swap", swap=[1, 2, 3]))
    assert len(overview.of(cup.id).rounds) == 1


def test_too_many_rounds_lead_to_the_form_that_changes_them(client, ada):
    page = client.get(founded(ada, people(3), rounds=9).get_absolute_url())
    assert "people for 3 rounds only" in text(page)
    assert b'id="do-edit"' in page.content


def test_a_stuck_game_is_ended_and_its_result_entered(client, ada):
    cup = founded(ada, people(2), rounds=1)
    rounds.start(cup.id, ada)
    (game,) = games(cup)
    page = press(client, cup, f"games/{game.id}/end")
    assert "was aborted, and counts as not played" in text(page)
    half = press(client, cup, f"games/{game.id}", score_0=4, reason="Played on paper")
    assert (half.status_code, b"Played on paper" in half.content) == (422, True)
    page = press(client, cup, f"games/{game.id}", how="unplayed", winners=[1], reason="<b>Ill</b>")
    assert f"not played → not played, won by {game.names[1]} <b>Ill</b>" in text(page)
    assert games(cup)[0].wins == (0, 1)


def test_an_organiser_who_plays_for_the_pot_is_offered_only_what_is_allowed(client, ada):
    cup = founded(ada, [ada, *people(3)], rounds=2, fee=10)
    tools = ("Withdraw someone", "Call it off")
    assert all(tool in text(client.get(cup.get_absolute_url())) for tool in tools)
    rounds.start(cup.id, ada)
    run_what_is_due()
    page = client.get(cup.get_absolute_url())
    assert not any(tool in text(page) for tool in tools)
    assert "only an admin can withdraw others" in text(page)
    assert 'name="entrant"' not in client.get(f"{cup.get_absolute_url()}withdrawing/").text
    (others,) = [game for game in games(cup) if ada.username not in game.names]
    assert re.findall(r"/games/(\d+)/", page.text) == [str(others.id)]
    page = press(client, cup, f"games/{others.id}/end")
    assert "was aborted" in text(page)
    assert not re.findall(r"/games/\d", page.text)


def test_the_fee_is_named_taken_by_a_form_only_and_returned(client, ada):
    cup = founded(person(), fee=25)
    assert "Join for 25 Taler" in text(client.get(f"{cup.get_absolute_url()}join/", follow=True))
    assert balances(ada) == [500]
    press(client, cup, "join")
    assert "joined this tournament already" in text(press(client, cup, "join"))
    assert balances(ada) == [475]
    assert "You get your 25 Taler back." in text(client.get(f"{cup.get_absolute_url()}leaving/"))
    press(client, cup, "leave")
    assert balances(ada) == [500]


def test_a_visitor_joins_by_name_unless_there_is_a_fee(client):
    olga = person()
    assert "takes an account" in text(press(client, founded(olga, fee=5), "join", name="Gitta"))
    assert not who(client)
    assert "You are in." in text(press(client, founded(olga), "join", name="Gitta"))


def test_a_call_stands_on_every_page_until_its_person_is_taken_out(client, ada):
    olga = person()
    cup = founded(olga, [ada, person()], table=LIVE)
    rounds.start(cup.id, olga)
    assert "Cup: your table is ready" in text(client.get("/imprint/"))
    press(client, cup, "leave")
    assert "your table is ready" not in text(client.get("/imprint/"))


def test_a_site_for_members_shows_a_visitor_no_tournament(client, settings):
    path = founded(person()).get_absolute_url()
    settings.CLUB_CODE = "secret"
    for page in ("", "results.csv", "projector/", "cross-table/", "parts/top/", "join/"):
        assert client.get(path + page).url.startswith("/accounts/login/")
    assert client.get("/tournaments/").status_code == 302
