"""What a visitor finds to do in a hall with nobody in it."""

from playwright.sync_api import expect

from tests.browser.site.helpers import at_table, check_access, fresh
from tests.support.player import play_out


def test_a_visitor_watches_a_recent_game_and_practises_on_a_past_deal(live, visit):
    ada, bob = live.player(), live.player()
    game = play_out(ada.table_for(bob), ada, bob)
    cup = ada.post("tournaments", name=fresh("Cup"), game="tiny", format="swiss")
    page = visit("/tiny/", screen="phone")
    expect(page.locator("#coming-tournaments")).to_contain_text(cup["name"])
    ada.post(f"tournaments/{cup['id']}/call_off")
    check_access(page)
    page.locator(".recent-game", has_text=ada.name).first.tap()
    page.wait_for_url(f"/tables/{game['id']}/replay/")

    page.goto("/tiny/")
    page.tap("#daily-panel-earlier")
    at_table(page, "running")
    page.goto("/daily/tiny/")
    page.tap('[rel="prev"]')
    expect(page.locator("#daily-day-practise")).to_be_visible()
    check_access(page)


def test_playing_is_on_the_first_screen_of_a_phone_held_either_way(visit):
    for screen in ("phone", "landscape"):
        page = visit("/", screen=screen)
        expect(page.locator('[data-play="borgo"]')).to_be_in_viewport(ratio=1)
        page.goto("/borgo/")
        expect(page.locator("#quick-game")).to_be_in_viewport(ratio=1)
