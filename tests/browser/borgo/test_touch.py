"""A turn by touch: the close-up, taps that must do nothing, gestures, and the upright layout."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.browser.borgo.driver import make_move, shown_seq
from tests.browser.borgo.fingers import Fingers, line
from tests.browser.borgo.seat import middle

FIELD = 1
FINGER = 44

COUNT_DRAWINGS = """
window.drawings = 0;
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (...given) {
  if (given[0] instanceof Image) drawings += 1;
  return drawImage.apply(this, given);
};
"""
DRAWINGS_ONCE_SHARP = """async () => {
  let before;
  do {
    before = drawings;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  } while (drawings > before && drawings < 300);
  return drawings;
}"""


def settled(seat):
    expect(seat.page.locator(".bg-land")).not_to_contain_class("is-settling")


@pytest.mark.parametrize("screen", ["phone", "landscape"])
def test_a_tap_zooms_in_only_the_arrows_turn_and_laying_shows_all_again(sit, screen):
    seat = sit(scenes.opening(), screen=screen)
    touch, far = seat.page.touchscreen, seat.start_tile()["width"]

    seat.frame(0, 1).tap()
    settled(seat)
    assert seat.start_tile()["width"] > far * 1.5
    for target in (seat.spot(FIELD), seat.control("trial-left"), seat.control("trial-right")):
        expect(target).to_be_in_viewport(ratio=0.99)
        assert target.bounding_box()["width"] >= FINGER - 0.5

    touch.tap(*seat.point(0.1, 1.1))
    seat.expect_trial(0, 1, 1)
    expect(seat.trial.locator(".is-taken")).to_have_count(0)
    seat.control("trial-right").tap()
    seat.expect_trial(0, 1, 2)
    for taken in (1, 0, 1):
        seat.spot(FIELD).tap()
        expect(seat.trial.locator(".is-taken")).to_have_count(taken)

    seq, lay = shown_seq(seat.page), middle(seat.control("lay"))
    touch.tap(*lay)
    touch.tap(*lay)
    seat.await_next_turn(seq)
    assert seat.moves_sent == [{"x": 0, "y": 1, "rot": 2, "figure": FIELD}]
    tiles = seat.on_server()["view"]["tiles"]
    assert len(tiles) == 3
    assert seat.shows_all(tiles)
    assert seat.start_tile()["width"] <= far + 20


def frame_beside_a_twin(story):
    """A cell beside a tile that also lies far away, in the same turn."""
    tiles = story.view["tiles"]
    twins = [a for a in tiles for b in tiles if a[2:] == b[2:] and dist(a[:2], b[:2]) > 5]
    cells = (place[:2] for place in story.view["drawn"]["places"])
    return next((cell for cell in cells if any(dist(cell, at[:2]) == 1 for at in twins)), None)


def test_a_close_up_is_drawn_once_though_a_tiles_twin_is_out_of_view(sit):
    story = scenes.story_until(frame_beside_a_twin)
    seat = sit(story, screen="phone", script=COUNT_DRAWINGS)

    seat.frame(*frame_beside_a_twin(story)).tap()
    sharp = seat.page.evaluate(DRAWINGS_ONCE_SHARP)
    # A wheel that does not turn has the landscape painted again, and moves nothing.
    seat.page.locator(".bg-land").evaluate("(land) => land.dispatchEvent(new WheelEvent('wheel'))")

    assert seat.page.evaluate(DRAWINGS_ONCE_SHARP) == sharp


def test_dragging_and_pinching_from_a_frame_lay_nothing(sit):
    seat = sit(scenes.opening(), screen="phone")
    fingers, before = Fingers(seat.page), seat.start_tile()

    fingers.stroke(line(middle(seat.frame(0, 1)), 48, 0))
    assert seat.start_tile()["x"] == pytest.approx(before["x"] + 48, abs=2)
    fingers.stroke(line(middle(seat.frame(0, 1)), 0, -40), line(middle(seat.frame(0, -1)), 0, 40))
    assert seat.start_tile()["width"] < before["width"] * 0.8

    expect(seat.trial).to_be_hidden()
    seat.frame(0, 1).tap()
    expect(seat.trial).to_be_visible()


def test_a_long_press_opens_the_info_window_and_neither_lays_nor_turns(sit):
    seat = sit(scenes.opening(), screen="phone", locale="de-DE")
    fingers, hand = Fingers(seat.page), seat.page.locator(".bg-hand")

    for point, words in [
        (seat.point(0.02, 0.58), "Feldweg"),  # just beside it, as fingers are
        (seat.point(0.5, 0.9), "0 fertige Borgos"),
        (middle(seat.frame(0, -1)), "Borgo an einer Seite – noch"),
        (middle(hand), "Stellen, an denen sie passt"),
    ]:
        fingers.hold(point, until=seat.info.filter(has_text=words))
        expect(seat.info).to_be_in_viewport(ratio=0.99)

    expect(seat.trial).to_be_hidden()
    expect(hand).to_have_accessible_name("Gezogene Kachel: Borgo (Norden)")

    seat.frame(0, 1).tap()
    settled(seat)
    fingers.hold(seat.point(0.1, 1.1), until=seat.info.filter(has_text="Gezogene Kachel"))
    seat.expect_trial(0, 1, 1)
    seat.task.tap()
    expect(seat.info).to_be_hidden()


def test_upright_the_players_share_a_row_and_moves_show_above_the_task_and_in_the_drawer(sit):
    seat = sit(scenes.opening(players=5), screen="phone")
    page, seq = seat.page, shown_seq(seat.page)
    tops = {chip.bounding_box()["y"] for chip in page.locator(".sh-seat").all()}
    assert len(tops) == 1

    make_move(page, touch=True)
    seat.await_next_turn(seq)

    lines, ticker = page.locator("#log li:not(.is-note)"), page.locator(".bg-ticker li").last
    expect(ticker).to_have_text(lines.last.text_content())
    assert middle(ticker)[1] < seat.task.bounding_box()["y"]
    expect(page.locator("#drawer-count")).to_have_text(str(lines.count()))
    page.locator("#drawer-toggle").tap()
    expect(lines.last).to_be_in_viewport()
