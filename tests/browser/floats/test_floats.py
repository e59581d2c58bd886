"""No notice, tour step or info window hides what can be chosen, or lets a tap through."""

from dataclasses import dataclass
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.borgo import scenes as borgo
from tests.browser.borgo.fingers import Fingers
from tests.browser.borgo.seat import middle
from tests.browser.floats import scenes
from tests.browser.floats.checks import WATCH_TAPS, assert_harmless, count_in_view
from tests.browser.table.helpers import control, expect_state, until_turn_of
from tests.orbit import helpers as orbit
from tests.support.browser import SCREENS

NOTICE = ".sh-notice"
_SET_STATE = """
from lobby.tables.models import Table
Table.objects.filter(id=table).update(state=state)
"""


@cache
def landscape():
    return borgo.story_until(
        lambda story: len(story.moves) >= 20 and len(story.view["drawn"]["places"]) >= 16,
        players=5,
    )


def borgo_table(live, player):
    return borgo.set_table(live, landscape(), player)


def orbit_table(live, player):
    """Trading, with five cards in the bay and a mission that can be done."""
    table = until_turn_of(player, player.open_table("orbit", options={"players": 5}))
    seats = [orbit.seat(12)] * 5
    seats[table["you"]] = orbit.seat(12, "guard-1 pilot-1 pilot-1 android-1")
    bay, missions = f"{orbit.FOUR_CORPORATIONS} broker-3", "mission-convoy mission-probe"
    position = orbit.Table(*seats, bay=bay, missions=missions, active=table["you"]).play("stop")
    live.python(_SET_STATE, table=table["id"], state=orbit.GAME.dump(position.state).decode())
    return table["id"]


@dataclass(frozen=True)
class Game:
    open_table: object
    choices: str
    chips: str  # what no notice may hide either
    better: str  # the review's better move
    explained: list[str]  # one of each kind of thing that has an info window
    to_try: str  # a tap on this tries a move out, and so changes what can be chosen


GAMES = {
    "borgo": Game(
        borgo_table,
        ".bg-frame, .bg-spot",
        ".sh-seat",
        ".bg-trial .bg-face",
        [".bg-hand", ".bg-walker", ".bg-frame"],
        ".bg-frame",
    ),
    "orbit": Game(
        orbit_table,
        "[data-takeable], [data-doable], .o-tag",
        ".sh-seat, .o-last-moves > *, .o-do-mission, .o-main, .o-second",
        "[data-advised]",
        [".o-pile", ".o-missions .o-slot", ".o-bay .o-slot", ".o-crew .o-slot"],
        "",
    ),
}


def assert_notice_harmless(page, game, name):
    needed = f"{game.choices}, {game.chips}"
    assert name == "offline" or page.locator(game.choices).count()
    assert_harmless(page, NOTICE, needed, page.locator(needed).count(), name)


def check_tour(page, game, count):
    assert_notice_harmless(page, game, "the tour's offer")
    control(page, "tour").click()
    step = 0
    while True:
        step += 1
        is_last = control(page, "skip").is_hidden()
        press = '#tour [data-do="next"]' if is_last else None
        assert_harmless(page, ".sh-tour-card", game.choices, count, f"tour step {step}", press)
        if is_last:
            break
        control(page, "next").click()
    assert step == 5
    expect(page.locator("#tour")).to_have_count(0)


def check_notices(page, game, move, clock):
    for name, scene in (scenes.LASTING | scenes.PASSING).items():
        scenes.play(page, scene, move, 1000 * clock.ahead)
        check_notice(page, game, name)
    for name, scene in scenes.BORROWED.items():
        scenes.borrow(page, scene)
        check_notice(page, game, name)
    scenes.borrow(page, "showCall(null)")
    expect(page.locator(NOTICE)).to_have_count(0)


def check_notice(page, game, name):
    expect(page.locator(f'[data-notice^="{name}"]')).to_be_visible()
    assert page.locator(NOTICE).count() == 1
    assert_notice_harmless(page, game, name)


def check_info(page, game, subjects, touch):
    info, count = page.locator("#info"), count_in_view(page, game.choices)
    assert count
    for subject in subjects:
        point = middle(page.locator(subject).first)
        if touch:
            Fingers(page).hold(point, info)
        else:
            page.mouse.move(*point)
            info.wait_for()
        assert_harmless(
            page, "#info", game.choices, count, f"the info on {subject}", hovered=not touch
        )
        if not touch:
            page.keyboard.press("Escape")
        expect(info).to_have_count(0)
        count_in_view(page, game.choices)


def check_info_in_dialog(page):
    """All outside a modal dialog is inert, so a window there would let every tap through."""
    page.locator(".sh-seat.is-you").tap()
    page.locator(".sh-dialog .o-slot").first.tap()
    assert_harmless(page, "#info", "#info", 0, "the info on a crew's card")
    expect(page.locator("#info")).to_have_count(0)
    expect(page.locator(".sh-dialog")).to_be_visible()


def check_review(page, game, table, advice):
    def from_this_position(route):
        film = route.fetch().json()
        frame = film["frames"][0] | {"view": table["view"], "to_move": table["you"]}
        route.fulfill(json=film | {"frames": [frame, frame]})

    marked = [{"number": 1, "loss": 3, "better": advice}]
    page.route("**/frames/", from_this_position)
    page.route(
        "**/review/",
        lambda route: route.fulfill(json={"review": {"finished": True, "marked": marked}}),
    )
    page.goto(f"/tables/{table['id']}/replay/")
    expect_state(page, move=0)
    if page.locator("#drawer-toggle").is_visible():
        page.locator("#drawer-toggle").click()
    page.locator(".sh-finding").click()
    page.locator('[data-notice="better"]').wait_for()
    count = page.locator(game.better).count()
    assert count
    assert_harmless(page, NOTICE, game.better, count, "the review's bar")


def test_every_notice_has_a_scene():
    with_a_scene = {*scenes.LASTING, *scenes.PASSING, *scenes.BORROWED}
    assert scenes.declared_notices() == with_a_scene | scenes.OTHERS


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("slug", GAMES)
def test_nothing_that_floats_hides_a_choice_or_lets_a_tap_through(live, visit, slug, screen):
    game, player, touch = GAMES[slug], live.player(), screen != "desktop"
    path = f"tables/{game.open_table(live, player)}"
    table = player.get(path)
    page = visit(None, player, screen=screen, locale="de-DE", reduced_motion="reduce")
    page.add_init_script(scenes.CATCH_SESSION + WATCH_TAPS)
    page.goto(f"/{path}/")
    page.locator('[data-notice="tour"]').wait_for()
    count = page.locator(game.choices).count()
    assert count >= 5

    check_tour(page, game, count)
    check_notices(page, game, table["legal"][0], live.clock)
    check_info(page, game, game.explained, touch)
    if game.to_try:
        page.locator(game.to_try).first.tap() if touch else page.click(game.to_try)
        check_info(page, game, [".bg-hand"], touch)
    if slug == "orbit" and touch:
        check_info_in_dialog(page)
    assert player.get(path)["seq"] == table["seq"]

    advice = page.evaluate("session.act('advice')")
    player.post(f"{path}/leave")
    check_review(page, game, table, advice)
