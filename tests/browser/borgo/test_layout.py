"""Every screen: nothing scrolls, jumps, is cut off or is too small, and axe finds nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.browser.borgo.driver import press
from tests.support.browser import assert_accessible

SPOTS = 5

_OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll(
    "body, .bg-dock, .bg-task, .bg-stats, .bg-choice:not(:has(b))")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 3)
  .map((box) => box.className || box.tagName)"""
_UNREACHABLE = """(buttons) => buttons.filter((button) => {
  const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
  return Math.min(width, height) < 43.5 || left < 0 || top < 0
    || right > innerWidth || bottom > innerHeight;
}).map((button) => button.dataset.borgo)"""
_SMALL_PRINT = """(all) => all.filter((part) => part.checkVisibility() && part.textContent
    && parseFloat(getComputedStyle(part).fontSize) < 12).map((part) => part.outerHTML)"""


def crowded_place(story):
    """A place with eight spots for a figure, which is the most that a tile has."""
    places = story.view["drawn"]["places"] if story.view["drawn"] else []
    return next((place for place in places if len(place[SPOTS]) == 8), None)


@pytest.mark.parametrize(
    ("screen", "scheme"), [("desktop", "light"), ("phone", "light"), ("landscape", "dark")]
)
def test_the_fullest_table_fits_its_screen_and_is_accessible(sit, screen, scheme):
    story = scenes.story_until(lambda s: len(s.moves) > 15 and crowded_place(s), players=5)
    seat = sit(story, screen=screen, color_scheme=scheme, locale="de-DE")  # the longer words
    page, touch = seat.page, screen != "desktop"
    fixed = [seat.control("lay"), seat.control("turn-left"), page.locator(".bg-board")]
    boxes = [part.bounding_box() for part in fixed]
    assert page.evaluate(_OVERFLOW) == []

    press(seat.frame(*crowded_place(story)[:2]), touch)
    press(seat.control("figure").last, touch)

    expect(seat.control("figure")).to_have_count(8)
    assert page.evaluate(_OVERFLOW) == []
    assert [part.bounding_box() for part in fixed] == boxes
    buttons = page.locator(":is(.bg-dock, .bg-zoom) button:visible")
    assert buttons.evaluate_all(_UNREACHABLE) == []
    assert page.locator(".bg-table *, .bg-stats *, .bg-left").evaluate_all(_SMALL_PRINT) == []
    assert_accessible(page)

    press(page.locator('[data-tool="pile"]'), touch)
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


@pytest.mark.parametrize(("locale", "heading"), [("en-GB", "A turn"), ("de-DE", "Ein Zug")])
def test_the_rule_page_has_its_pictures_in_both_languages(visit, locale, heading):
    page = visit("/borgo/rules/", locale=locale, screen="phone")

    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    pictures = page.locator(".bg-examples img")
    expect(pictures).to_have_count(8)
    pictures.evaluate_all("(all) => Promise.all(all.map((i) => (i.loading = 'eager', i.decode())))")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert_accessible(page)
