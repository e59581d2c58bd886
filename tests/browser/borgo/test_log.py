"""The log: a group for each turn, with its tile, and the way from a line to the board."""

from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.browser.borgo.seat import middle
from tests.support.browser import assert_accessible

POINTED = ".bg-pointed rect"


def expect_pointed(seat, move):
    expect(seat.page.locator(POINTED)).to_be_attached()
    x, y = middle(seat.page.locator(POINTED))
    wanted = seat.point(move["x"] + 0.5, move["y"] + 0.5)
    assert abs(x - wanted[0]) + abs(y - wanted[1]) < 4
    board = seat.page.locator(".bg-land").bounding_box()
    assert 0 < x - board["x"] < board["width"]
    assert 0 < y - board["y"] < board["height"]


def test_the_arrows_lead_through_the_turns_and_enter_brings_a_tile_into_view(sit):
    story = scenes.story_until(lambda story: any(story.state.running_scores()), level="normal")
    seat = sit(story, reduced_motion="reduce")
    page = seat.page
    turns = page.locator("#log .is-turn button")
    expect(turns).to_have_count(len(story.moves))
    expect(turns.last).to_have_attribute("data-number", str(len(story.moves)))
    expect(turns.last.locator("image")).to_be_visible()
    assert_accessible(page)

    for _ in range(3):
        seat.control("zoom-in").click()
    page.locator("#log").focus()
    for _ in range(page.locator("#log button").count() + 1):
        page.keyboard.press("ArrowUp")
    expect(turns.first).to_be_focused()
    page.keyboard.press("Enter")
    expect_pointed(seat, story.moves[0])

    page.locator("#log li:not(.is-turn) button").first.click()
    expect(page.locator(POINTED)).to_have_count(0)
    expect(page.locator(".bg-pointed .is-cut-out")).to_be_attached()
    assert seat.moves_sent == []


def test_a_tap_on_a_line_closes_the_drawer_and_shows_the_place(sit):
    story = scenes.after_tiles(6)
    seat = sit(story, screen="phone", reduced_motion="reduce")
    page = seat.page
    page.tap("#drawer-toggle")
    line = page.locator('#log [data-number="2"]')
    assert line.bounding_box()["height"] >= 44
    line.tap()
    expect(page.locator("#log")).to_be_hidden()
    expect_pointed(seat, story.moves[1])
    expect(seat.trial).to_be_hidden()
