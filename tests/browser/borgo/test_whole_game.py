"""Whole games: by clicks from signing up, by keyboard alone, and the last rounds by touch."""

import re

from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.browser.borgo.driver import await_played, await_turn, play_to_the_end, shown_seq
from tests.browser.site.helpers import fresh, sign_up
from tests.support.browser import assert_accessible
from tests.support.needs import on_both_set_ups

RECORD_ANNOUNCEMENTS = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.id === "announcer") heard.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });
"""


@on_both_set_ups
def test_a_newcomer_signs_up_and_plays_to_the_end_board_by_clicks(visit, set_up):
    page, name = visit("/accounts/signup/?next=/borgo/"), fresh("Jörg")
    sign_up(page, name)
    page.wait_for_url("/borgo/")
    page.get_by_role("button", name="Against the computer").click()
    dialog = page.get_by_role("dialog")
    dialog.locator('label:has([name$="players"][value="3"])').click()
    dialog.locator('label:has([name$="level"][value="easy"])').click()
    dialog.get_by_role("button", name="Start the game").click()

    moves = play_to_the_end(page)

    assert moves in (23, 24)
    log = page.locator("#log li")
    expect(log.filter(has_text=f"{name} lays a tile")).to_have_count(moves)
    expect(log.filter(has_text=re.compile("lays a tile|is discarded"))).to_have_count(71)
    score = page.locator(".sh-seat.is-you .bg-score").inner_text()
    expect(page.locator("#end-board .is-you summary")).to_contain_text(name)
    expect(page.locator("#end-board .is-you .sh-score")).to_have_text(score)


def test_a_whole_game_is_played_by_keyboard_with_named_controls_and_announced_events(sit):
    seat = sit(scenes.opening(players=4), script=RECORD_ANNOUNCEMENTS)
    page, keys, focus = seat.page, seat.page.keyboard, seat.page.locator(":focus")

    def tab_to(selector):
        for _ in range(20):
            keys.press("Tab")
            expect(focus).to_have_accessible_name(re.compile(r"\w"))
            if page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"Tab does not reach {selector}")

    tab_to(".bg-frame")
    expect(focus).to_have_accessible_name("1 north: fits after turning, +4")
    keys.press("Enter")
    tab_to('[data-borgo="figure"]')
    expect(focus).to_have_accessible_name("Borgo (south), +4")
    keys.press("Space")
    tab_to('[data-borgo="lay"]')
    seq = shown_seq(page)
    keys.press("Enter")
    await_played(page, seq)

    while await_turn(page):
        seq = shown_seq(page)
        expect(focus).to_have_accessible_name(re.compile(r"\d (north|east|south|west).*: fits"))
        for key in ("ArrowRight", "ArrowDown", "Enter", "r", "1", "l"):
            keys.press(key)
        await_played(page, seq)

    expect(page.locator("#end-title")).to_be_focused()
    tab_to("#end-board summary")
    keys.press("Enter")
    expect(page.locator("#end-board details[open] .bg-verdict")).to_be_visible()
    assert seat.moves_sent[0] == {"x": 0, "y": -1, "rot": 2, "figure": 0}
    assert sum(move["figure"] is not None for move in seat.moves_sent) > 3

    heard = page.evaluate("heard")
    assert "Drawn tile: Borgo (north)" in heard
    assert any("Figure: Borgo (south). +4. Borgo finished" in line for line in heard)
    told = iter(heard)
    for line in page.locator("#log li:not(.is-note) .sh-words").all_text_contents():
        assert line in told, "every line of the log is announced, in its order"


def test_the_last_rounds_are_played_by_touch_in_german(sit):
    story = scenes.after_tiles(71, players=5, osteria=True)
    page = sit(story, screen="phone", locale="de-DE", color_scheme="dark").page
    expect(page.locator(".bg-task")).to_contain_text("Du bist dran: Tipp auf einen Rahmen")

    assert play_to_the_end(page, touch=True) == 2

    page.locator("#end-board .is-you summary").tap()
    expect(page.locator("#end-board .is-you .bg-legend")).to_have_text("laufendSchluss")
    assert_accessible(page)


def test_the_keyboard_explores_the_landscape_and_takes_a_trial_back(sit):
    seat = sit(scenes.opening())
    page, said = seat.page, seat.page.locator("#announcer > :last-child")
    page.get_by_role("application").focus()

    page.keyboard.press("ArrowUp")
    expect(said).to_contain_text("1 north: Borgo on one side")
    page.keyboard.press("ArrowDown")
    expect(said).to_have_text("Starting tile: Borgo (north), Road (east and west)")
    page.keyboard.press("Enter")
    expect(said).to_contain_text("Borgo. 1 tile. Figures: none. When finished:")

    for key in ("Tab", "End", "Enter"):
        page.keyboard.press(key)
    expect(seat.trial).to_be_visible()
    page.keyboard.press("Escape")
    expect(seat.trial).to_be_hidden()
    expect(seat.frame(0, 1)).to_be_focused()
