"""A turn by mouse: frames, the tile under the pointer, turning, figures, and moving the camera."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.browser.borgo.driver import shown_seq
from tests.browser.borgo.seat import middle

BORGO, FIELD = 0, 1


def test_frames_are_bright_where_the_tile_fits_as_turned_and_else_dashed(sit):
    story = scenes.story_until(lambda s: len(s.moves) > 20 and s.view["drawn"]["turns"] == 4)
    seat, places = sit(story), story.view["drawn"]["places"]
    styles = """(frames) => Object.fromEntries(frames.map((frame) =>
      [frame.dataset.cell, getComputedStyle(frame, "::before").borderTopStyle]))"""

    for turned in range(4):
        fitting = {f"{x},{y}": "solid" for x, y, rot, *_ in places if rot == turned}
        wanted = {f"{x},{y}": "dashed" for x, y, *_ in places} | fitting
        assert seat.page.locator(".bg-frame").evaluate_all(styles) == wanted
        seat.control("turn-right").click()


def test_pointing_turning_and_panning_need_no_request(sit):
    seat = sit(scenes.opening())
    page, requests, sent = seat.page, [], len(seat.sent)
    page.on("request", lambda request: requests.append(request))

    seat.frame(0, -1).hover()
    expect(seat.ghost).to_have_text("+4")
    assert middle(seat.ghost) == pytest.approx(middle(seat.frame(0, -1)), abs=1)
    seat.frame(0, 1).hover()
    expect(seat.ghost).to_have_text("±0")
    seat.frame(0, 1).click()
    seat.expect_trial(0, 1, 1)

    def shift_wheel():
        page.keyboard.down("Shift")
        page.mouse.wheel(0, 120)
        page.keyboard.up("Shift")

    # Unturned, its borgo would meet a field: that turn never comes.
    for turn, rot in [
        (seat.control("turn-right").click, 2),
        (seat.control("trial-right").click, 3),
        (lambda: page.keyboard.press("r"), 1),
        (lambda: page.mouse.click(*seat.point(0.05, 1.05)), 2),
        (lambda: page.mouse.click(*seat.point(2, 2), button="right"), 3),
        (shift_wheel, 1),
        (seat.control("turn-left").click, 3),
        (seat.control("trial-left").click, 2),
    ]:
        turn()
        seat.expect_trial(0, 1, rot)

    page.mouse.move(*seat.point(0.5, 0.1))
    expect(seat.info).to_contain_text("Borgo")
    before = seat.start_tile()
    page.mouse.down()
    page.mouse.move(*seat.point(1.5, 0.1), steps=3)
    page.mouse.up()
    assert seat.start_tile()["x"] == pytest.approx(before["x"] + before["width"], abs=2)

    own = [r.url for r in requests if r.url.startswith("http") and not _is_the_shells(r.url)]
    assert own == []
    assert {message["t"] for message in seat.sent[sent:]} <= {"ping", "alive"}


def _is_the_shells(url):
    """The shell asks by itself, now and then, which other tables wait for the player."""
    return "awaiting" in url


def test_a_figure_is_set_and_taken_off_and_the_preview_says_what_the_move_scores(sit):
    seat = sit(scenes.opening())
    buttons, you = seat.control("figure"), seat.page.locator(".sh-seat.is-you")
    expect(seat.control("lay")).to_be_disabled()
    seat.frame(0, -1).click()
    expect(seat.task).to_contain_text("Borgo finished: 2 tiles × 2 = 4 for nobody")

    seat.spot(BORGO).click()
    expect(seat.task).to_contain_text("Borgo finished: 2 tiles × 2 = 4 for you")
    expect(buttons.nth(BORGO)).to_have_attribute("aria-pressed", "true")
    seat.spot(BORGO).click()
    expect(seat.task).to_contain_text("for nobody")
    buttons.nth(FIELD).click()
    expect(seat.spot(FIELD)).to_contain_class("is-taken")

    seat.control("back").click()
    expect(seat.trial).to_be_hidden()
    expect(buttons).to_have_count(0)
    assert seat.moves_sent == []

    seat.frame(0, -1).click()
    buttons.nth(BORGO).click()
    seat.lay()
    expect(you.locator(".bg-score")).to_have_text("4")
    expect(you.locator(".bg-free")).to_have_text("7")
    expect(seat.page.locator("#log")).to_contain_text("+4 · Borgo: 2 tiles × 2")
    expect(seat.page.locator(".bg-last [data-seat]")).to_have_count(2)


def test_a_double_click_on_lay_sends_one_move_with_its_figure(sit):
    seat = sit(scenes.opening())
    seat.frame(0, -1).click()
    seat.spot(FIELD).click()
    seq = shown_seq(seat.page)

    seat.control("lay").dblclick()
    seat.await_next_turn(seq)
    # At no showing time, a slow second click even comes in the next turn.
    seat.page.mouse.click(*middle(seat.control("lay")))

    expect(seat.page.locator(".sh-seat.is-you .bg-free")).to_have_text("6")
    assert seat.moves_sent == [{"x": 0, "y": -1, "rot": 2, "figure": FIELD}]
    assert len(seat.on_server()["view"]["tiles"]) == 3


def test_dragging_from_a_frame_pans_and_lays_nothing(sit):
    seat = sit(scenes.opening())
    mouse, (x, y) = seat.page.mouse, middle(seat.frame(0, 1))

    # The frame travels with the pointer, so the button goes down and up on the same element.
    for path in ([(x + 30, y)], [(x + 90, y), (x + 30, y)]):
        mouse.move(*middle(seat.frame(0, 1)))
        mouse.down()
        for point in path:
            mouse.move(*point, steps=3)
        mouse.up()
        assert middle(seat.frame(0, 1)) == pytest.approx((x + 30, y), abs=2)
        expect(seat.trial).to_be_hidden()

    seat.frame(0, 1).click()
    expect(seat.trial).to_be_visible()


def test_wheel_buttons_and_keys_zoom_and_the_target_shows_all_again(sit):
    story = scenes.after_tiles(30)
    seat, tiles = sit(story), story.view["tiles"]
    page, whole = seat.page, seat.start_tile()
    assert seat.shows_all(tiles)

    def wheel(pixels):
        size = seat.start_tile()["width"]
        page.mouse.move(500, 400)
        page.mouse.wheel(0, pixels)
        page.wait_for_function(
            "(size) => document.querySelector('.bg-walker').getBoundingClientRect().width != size",
            arg=size,
        )

    for zoom, closer in [
        (lambda: wheel(100), False),
        (lambda: wheel(-400), True),
        (seat.control("zoom-out").click, False),
        (seat.control("zoom-in").click, True),
        (lambda: page.keyboard.press("-"), False),
        (lambda: page.keyboard.press("+"), True),
    ]:
        size = seat.start_tile()["width"]
        zoom()
        assert (seat.start_tile()["width"] - size) * (1 if closer else -1) > 1

    assert not seat.shows_all(tiles)
    seat.control("fit").click()
    assert seat.start_tile() == pytest.approx(whole)


def test_the_points_on_a_tile_in_the_top_row_are_not_cut_off(sit):
    def top_frame(story):
        xs, ys = ({tile[axis] for tile in story.view["tiles"]} for axis in (0, 1))
        places = story.view["drawn"]["places"] if len(ys) > max(len(xs), 4) else []
        return next(((x, y) for x, y, *_ in places if y < min(ys)), None)

    story = scenes.story_until(top_frame)
    seat = sit(story)

    seat.frame(*top_frame(story)).hover()

    expect(seat.ghost.locator(".bg-gain")).to_be_in_viewport(ratio=0.99)


def test_advice_lies_there_as_a_trial_with_its_reason_until_the_player_lays_it(sit):
    seat = sit(scenes.opening(), locale="de-DE")

    seat.page.get_by_role("button", name="Rat", exact=True).click()

    expect(seat.task).to_contain_text("Rat: schließt deinen Borgo: +4")
    seat.expect_trial(0, -1, 2)
    expect(seat.spot(BORGO)).to_contain_class("is-taken")
    assert len(seat.on_server()["view"]["tiles"]) == 1
    seat.lay()
    assert seat.on_server()["view"]["scores"][0] == 4


def test_with_people_and_without_farmers_there_is_no_advice_and_no_spot_on_a_field(
    sit, live, visit
):
    rival = live.player()
    seat = sit(scenes.opening(farmers=False), rival)
    other = visit(f"/tables/{seat.table}/", rival)

    seat.frame(0, 1).click()

    expect(seat.control("figure")).to_have_text(["Borgo"])
    expect(seat.control("advice")).to_be_hidden()
    expect(other.locator(".bg-hand")).to_have_accessible_name("Drawn tile: Borgo (north)")
    expect(other.locator(".bg-task")).to_contain_text(re.compile(f"^{seat.player.name} is laying"))
    expect(other.locator(".bg-frame")).to_have_count(0)


def test_a_double_click_presses_nothing_that_its_first_half_brought_up(sit):
    seat = sit(scenes.opening())
    page, chosen = seat.page, seat.page.locator('[data-borgo="figure"][aria-pressed="true"]')
    seat.frame(0, 1).click()
    on_a_spot, on_the_tile = middle(seat.spot(FIELD)), seat.point(0.06, 1.06)

    for point in (on_the_tile, on_a_spot):
        seat.control("back").click()
        page.mouse.dblclick(*point)
        seat.expect_trial(0, 1, 1)
        expect(chosen).to_have_count(0)

    # A third click is meant, and so are two on the tile itself.
    page.mouse.click(*on_a_spot)
    expect(chosen).to_have_count(1)
    page.mouse.dblclick(*on_the_tile)
    seat.expect_trial(0, 1, 3)
