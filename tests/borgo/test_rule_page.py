import pytest

from lobby.contract import games

pytestmark = pytest.mark.django_db


def page(client, slug="borgo"):
    return " ".join(client.get(f"/{slug}/rules/").text.split())


def test_the_page_tells_the_tiles_and_the_daily_deal_as_they_are(client):
    game, text = games()["borgo"], page(client)
    plain, more = (
        1 + len(game.pile(game.start({**game.info.defaults, "osteria": osteria})))
        for osteria in (False, True)
    )
    assert f"There are {plain} tiles, or {more} with Osteria" in text
    assert game.daily_options(None) == {"players": 3, "farmers": True, "osteria": False}
    assert "against two normal computers, with farmers and without Osteria" in text


@pytest.mark.parametrize("slug", ["borgo", "orbit", "tiny"])
def test_levels_clocks_turbo_grace_and_the_cost_of_leaving_follow_the_site(client, settings, slug):
    settings.GRACE, settings.LEAVER_PENALTY = 25, 7
    text = page(client, slug)
    assert all(str(sentence) in text for sentence in games()[slug].info.levels.values())
    for words in (
        "Turbo",
        "30 s, 60 s, 90 s, 2 min",
        "25 seconds of grace",
        "7 leaderboard points",
    ):
        assert words in text

    settings.GRACE = settings.LEAVER_PENALTY = 0
    text = page(client, slug)
    assert "seconds of grace" not in text
    assert "still plays costs your stake" in text
