import pytest
from django.contrib.auth.models import AnonymousUser

from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily import actions as daily
from lobby.ladder import offers, shelves
from lobby.rewards.earning import earn
from lobby.rewards.models import Deed
from lobby.tables.models import Table
from tests.ladder.helpers import steer, win
from tests.tables.helpers import At, against_computer, person, running


def panel(client, at):
    return client.get(f"/tables/{at.id}/ladder/").text


def seen(player, reader):
    """The earned badges, each with its link."""
    shelf = shelves.of(games()["tiny"], player, reader)
    return {shown.badge.name: shown.url for shown in shelf if shown.earned_at}


@pytest.mark.parametrize(
    ("beaten", "title"),
    [
        ([], "Beat Flip"),
        (["normal"], "Beat Vault"),
        (["easy", "strong"], "Beat Hoard"),
        (["easy", "normal", "strong"], "The ladder"),
    ],
)
def test_the_next_rung_is_above_the_highest_beaten_or_else_a_skipped_one(ada, beaten, title):
    for level in beaten:
        earn(ada, Deed.FIRST_WIN, f"tiny:{level}")
    earn(ada, Deed.FIRST_WIN, "borgo:easy")
    offer = offers.offer(games()["tiny"], ada)
    assert (offer.title, offer.done, offer.total) == (title, len(beaten), 3)


def test_the_page_shows_the_levels_that_this_site_has_and_who_is_beaten(ada, client):
    win(ada)
    page = client.get("/ladder/tiny/").text
    assert "You have beaten 1 of 3." in page
    assert page.count("First win: 25 Taler") == 2
    assert "Midas" not in page


def test_no_taler_are_promised_where_none_are_paid(ada, client, settings):
    settings.FIRST_WIN_TALER = 0
    assert "First win:" not in client.get("/ladder/tiny/").text
    told = panel(client, win(ada))
    assert "Your first win against Flip" in told
    assert "Taler" not in told


def test_a_visitor_starts_on_any_rung_as_a_guest(client):
    answer = client.post("/ladder/borgo/play/", {"level": "strong", "share": "ab" * 32})
    table = Table.objects.get()
    assert answer.url == table.get_absolute_url()
    assert (table.level, table.shares) == ("strong", ["ab" * 32])
    assert table.options == {"players": 2, "farmers": False, "osteria": False}
    assert User.objects.get().is_guest


@pytest.mark.parametrize("form", [{}, {"level": "master"}, {"level": "\0", "after": "\0"}])
def test_a_level_that_is_not_there_is_refused_and_leaves_nothing(client, form):
    answer = client.post("/ladder/tiny/play/", form, follow=True)
    assert "takes one of: easy, normal, strong" in answer.text
    assert not Table.objects.exists()
    assert not User.objects.exists()


def test_a_site_with_a_club_code_asks_a_visitor_to_log_in(client, settings):
    settings.CLUB_CODE = "secret"
    answer = client.post("/ladder/tiny/play/", {"level": "easy"})
    assert answer.url == "/accounts/login/?next=/ladder/tiny/"


def test_the_next_rung_keeps_the_switches_of_the_game_before(ada, client):
    at = win(ada, options={"short": True, "players": 2})
    client.post("/ladder/tiny/play/", {"level": "normal", "after": at.id})
    assert Table.objects.get(level="normal").options == {"players": 2, "short": True}


def test_the_end_board_tells_what_this_game_earned_and_offers_the_next_rung(ada, client):
    first, second = win(ada), win(ada)
    for words in ("first win against Flip", "+25 Taler", "New badge: Keeper", "against Hoard"):
        assert words in panel(client, first)
    assert "against Hoard" in panel(client, second)
    assert "Taler" not in panel(client, second)
    assert "New badge" not in panel(client, second)
    assert panel(client, steer(against_computer(ada), None)) == ""
    assert panel(client, against_computer(ada)) == ""
    client.force_login(person())
    assert panel(client, first) == ""


def test_the_end_board_of_a_daily_deal_tells_its_reward(ada, client):
    told = panel(client, steer(At(daily.play(ada, "tiny")), ada))
    assert "+10 Taler" in told
    assert "data-next-step" not in told


def test_a_guest_is_told_on_the_end_board_how_many_taler_wait(client):
    guest = person(is_guest=True)
    client.force_login(guest)
    win(guest)
    assert "Sign up to collect your 50 Taler." in panel(client, win(guest, "normal"))


def test_a_badge_links_to_its_game_only_for_those_who_may_open_it(ada):
    url = win(ada).table.get_absolute_url()
    assert seen(ada, ada) == {"keeper": url, "winner": url}
    assert seen(ada, person()) == {"keeper": "", "winner": ""}
    ben = person()
    listed = steer(running(ben, ada), ben).table.get_absolute_url()
    assert seen(ben, person())["winner"] == listed
    assert seen(ben, AnonymousUser())["winner"] == ""


def test_a_badge_from_a_sealed_deal_is_hidden_from_others_until_it_closes(ada, client, clock):
    steer(At(daily.play(ada, "tiny")), ada)
    profile = f"/players/{ada.pk}/"
    assert client.get(profile).text.count("Earned on") == 2
    client.force_login(person())
    assert "Earned on" not in client.get(profile).text
    clock.advance(3 * 24 * 3600)
    assert client.get(profile).text.count("Earned on") == 2
