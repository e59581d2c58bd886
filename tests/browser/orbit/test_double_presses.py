"""A second press never makes a move that the first one did not mean."""

import pytest
from playwright.sync_api import expect

from orbit.rules.events import SHOWING_MS
from tests.browser.orbit.checks import until_ready
from tests.browser.orbit.driver import READY, button, card
from tests.orbit.helpers import FOUR_CORPORATIONS, Table, seat

GAP_MS = 420
_COUNT_MOVES = """window.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const { move } = JSON.parse(text);
  if (move) sent.push(move.do);
  send.call(this, text);
};"""


@pytest.fixture
def stopped(station, unhurried):
    """A table whose time only the test moves, so that a slow machine changes no gap."""

    def open_table(position, **options):
        def prepare(page):
            page.clock.install()
            page.add_init_script(_COUNT_MOVES)

        page = station(position, mode="computer", site=unhurried, before=prepare, **options).page
        until_ready(page)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        return page

    return open_table


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_and_wait(page, press, ms):
    """So much time passes after the table has begun to show the server's answer."""
    log = page.locator("#log")
    before = log.text_content()
    press()
    expect(log).not_to_have_text(before)
    page.clock.run_for(ms)
    expect(page.locator("#table")).to_have_attribute("data-busy", "false")


def twice(page, press, gap=GAP_MS):
    """The moves that two presses have sent."""
    page.evaluate("sent.length = 0")
    press_and_wait(page, press, gap)
    press()
    moves = page.evaluate("sent")
    page.clock.run_for(1000)
    return moves


def click_twice(page, selector, gap=GAP_MS):
    point = middle(page, selector)
    return twice(page, lambda: page.mouse.click(*point), gap)


def test_two_clicks_on_stop_do_not_end_the_trading_and_a_third_one_does(stopped):
    page = stopped(Table(seat(), seat(), bay="aqua-c3-d2"))
    assert click_twice(page, button("stop")) == ["stop"]
    page.mouse.click(*middle(page, button("pass")))
    assert page.evaluate("sent") == ["stop", "pass"]


def test_keep_docking_repeats_at_once_but_never_runs_into_another_move(stopped):
    position = Table(seat(3, "guard-1 boss-0"), seat(), bay="pilot-1")
    page = stopped(position, coming="pilot-1 aqua-c1-d1")
    point, shown = middle(page, button("reveal")), SHOWING_MS["reveal"] + 20
    press_and_wait(page, lambda: page.mouse.click(*point), shown)
    assert click_twice(page, button("reveal"), shown) == ["reveal"]
    assert click_twice(page, button("repel"), SHOWING_MS["repel"] + 20) == ["repel"]


def test_a_second_press_reaches_no_card_and_no_dialog_that_has_come_under_it(stopped):
    bay = f"{FOUR_CORPORATIONS} nox-c1-d2 guard-1 guard-1 guard-1"
    crew = "boss-0 pilot-1 pilot-1"
    page = stopped(Table(seat(9, crew), seat(), bay=bay, missions="mission-convoy"))
    page.click('[data-tool="turbo"]')

    def enter():
        page.keyboard.press("Enter")

    page.keyboard.press("Shift")
    page.focus(button("stop"))
    assert twice(page, enter) == ["stop"]
    expect(page.locator(card("helios-c1-d1"))).to_be_focused()
    assert click_twice(page, card("aqua-c1-d1")) == ["take"]

    page.focus(".o-do-mission")
    enter()
    expect(page.locator('dialog [data-move="mission"]')).to_be_focused()
    page.clock.run_for(GAP_MS)
    enter()
    assert page.evaluate("sent") == ["take"]


@pytest.mark.parametrize("turbo", [False, True])
def test_a_double_tap_reveals_one_card(station, unhurried, turbo):
    table = station(
        Table(seat(), seat()),
        coming="guard-1",
        mode="computer",
        site=unhurried,
        screen="phone",
        before=lambda page: page.clock.install(),
    )
    page, seq = table.page, table.fetch()["seq"]
    if turbo:
        page.tap('[data-tool="turbo"]')
    until_ready(page)
    box = page.locator(button("reveal")).bounding_box()
    # With the page's time stopped, a slow machine cannot stretch the gap between the taps.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)

    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator(".o-bay .o-slot")).to_have_count(1)
    page.clock.run_for(SHOWING_MS["reveal"] // 2)
    expect(page.locator("#table")).to_have_attribute("data-busy", "false" if turbo else "true")
    expect(page.locator(READY)).to_have_count(0)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)

    page.clock.resume()
    until_ready(page)
    assert table.fetch()["seq"] == seq + 1
    expect(page.locator(".o-bay .o-slot")).to_have_count(1)
