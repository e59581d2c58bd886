"""The frame around a real game: layout, access, rules and the guided tour."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.helpers import (
    address,
    assert_no_scrolling,
    control,
    expect_state,
    notice,
    play_to_win,
    sit,
    until_turn_of,
    use_tool,
)
from tests.support.browser import SCREENS, assert_accessible
from tests.support.player import play_out

COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, {release: () => locks--, addEventListener() {}});
"""


def assert_fits_and_is_accessible(page):
    """On every screen; and in light and dark on the first and the last."""
    for screen, scheme in [("desktop", "light"), ("landscape", None), ("phone", "dark")]:
        page.set_viewport_size(SCREENS[screen]["viewport"])
        if scheme:
            page.emulate_media(color_scheme=scheme)
            assert_accessible(page)
        assert_no_scrolling(page)


def test_a_full_table_its_end_board_and_its_replay_fit_every_screen(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, options={"players": 5}, clock=120)
    page = sit(visit, ada, table, locale="de-DE")
    expect(page.locator("#caption")).to_have_text("Mit anderen")
    assert_fits_and_is_accessible(page)

    play_to_win(table, ada, bob)
    expect(control(page, "rematch")).to_have_text("Nochmal am selben Tisch")
    assert_fits_and_is_accessible(page)

    page.goto(f"{address(table)}replay/?move=5")
    expect(control(page, "review")).to_be_attached()
    assert_fits_and_is_accessible(page)


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_a_first_game_offers_a_tour_once_and_the_rules_open_over_the_table(live, visit, game):
    ada = live.player()
    page = sit(visit, ada, ada.open_table(game, level="easy"), screen="phone")
    control(notice(page, "tour"), "tour").tap()
    tour, texts = page.locator("#tour"), []
    while tour.is_visible():
        texts.append(page.locator("#tour-text").inner_text())
        expect(page.locator(".sh-tour-card")).to_be_in_viewport(ratio=1)
        control(tour, "next").tap()
    assert len(set(texts)) == len(texts) > 3

    page.reload()
    expect_state(page, can_act="true")
    expect(notice(page, "tour")).to_have_count(0)
    use_tool(page, "rules")
    expect(page.get_by_role("dialog", name="Rules").locator(".prose h2").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_running_clock_keeps_the_screen_awake_and_the_table_links_to_other_tables(live, visit):
    ada, bob = live.player(), live.player()
    table, other = ada.table_for(bob, clock=120), ada.table_for(bob, clock=None)
    until_turn_of(ada, table, bob)
    until_turn_of(ada, other, bob)
    page = visit(None, ada)
    page.add_init_script(COUNT_WAKE_LOCKS)
    page.goto(address(table))
    expect_state(page, can_act="true")
    assert page.evaluate("locks") == 1
    play_out(table, ada, bob)
    expect(page.locator("#end-board")).to_be_visible()
    assert page.evaluate("locks") == 0

    page.locator('[data-tool="menu"]').click()
    page.get_by_role("link", name="Your move").click()
    expect(page).to_have_url(live.url + address(other))
    expect_state(page, can_act="true")
    assert page.evaluate("locks") == 0
    third = ada.table_for(bob, clock=None)
    until_turn_of(ada, third, bob)
    page.locator('[data-tool="menu"]').click()
    links = page.locator("#awaiting-tables a")
    expect(links.and_(page.locator(f'[href="{address(third)}"]'))).to_be_visible()
    assert links.count() == 1


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_a_table_names_all_its_modules_at_once(live, visit, game):
    ada = live.player()
    page, fetched = visit(None, ada), set()
    page.on("request", lambda request: fetched.add(request.url))
    page.goto(address(ada.open_table(game, level="easy")))
    expect_state(page, online="true")
    named = page.locator("[rel=modulepreload]").evaluate_all("all => all.map(({href}) => href)")
    assert set(named) == {url for url in fetched if re.search("/static/.*[.]js$", url)}
    assert not [url for url in named if "/replay" in url]
