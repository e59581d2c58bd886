"""The end board: the landscape stays in view, a win is celebrated, and a picture can be saved."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.borgo import scenes
from tests.support.browser import SCREENS, assert_accessible

# Confetti is gone within seconds, so the page notes that it was there.
NOTE_CONFETTI = """new MutationObserver(() => {
  window.confetti ||= document.querySelectorAll(".sh-confetti i").length;
}).observe(document, {childList: true, subtree: true})"""
COVERED_TILES = """(tiles) => {
  const start = document.querySelector(".bg-walker").getBoundingClientRect();
  return tiles.filter(([x, y]) => [0.05, 0.95].some((dx) => [0.05, 0.95].some((dy) =>
    !document
      .elementFromPoint(start.x + (x + dx) * start.width, start.y + (y + dy) * start.width)
      ?.closest(".bg-land")))).length;
}"""
COLOURS = """(image) => {
  const pen = new OffscreenCanvas(64, 48).getContext("2d");
  pen.drawImage(image, 0, 0, 64, 56);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 48).data.buffer)).size;
}"""


def test_the_whole_landscape_stays_in_view_on_every_screen_and_can_be_saved(live, visit):
    story, ada = scenes.finished(), live.player()
    table = scenes.set_table(live, story, ada)
    page = visit(f"/tables/{table}/", ada, reduced_motion="reduce")
    board = page.locator("#end-board")
    expect(board.locator(".points-total")).to_be_attached()
    expect(board.locator(".is-you .sh-points")).to_have_count(0)
    for screen in SCREENS.values():
        page.set_viewport_size(screen["viewport"])
        covered = f"(tiles) => ({COVERED_TILES})(tiles) === 0"
        page.wait_for_function(covered, arg=story.view["tiles"])
        for button in board.locator(".sh-sheet-foot .button, [data-do=picture]").all():
            expect(button).to_be_in_viewport(ratio=1)
    expect(board.locator(".primary:visible")).to_have_count(1)
    review = board.get_by_role("link", name="Review the game")
    expect(review).to_have_attribute("href", f"/tables/{table}/replay/#review")
    assert_accessible(page)

    board.get_by_role("button", name="Picture of the game").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the picture").click()
    assert download.value.suggested_filename == f"borgo-{table}.png"
    png = download.value.path().read_bytes()
    assert png.startswith(b"\x89PNG")
    assert max(struct.unpack(">II", png[16:24])) >= 1500
    assert page.locator(".sh-keepsake img").evaluate(COLOURS) > 200  # it is not blank


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_winner_gets_a_crown_and_unless_motion_is_reduced_confetti(live, visit, motion):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, game="borgo", bank={"minutes": 10})
    page = visit(None, ada, reduced_motion=motion)
    page.add_init_script(NOTE_CONFETTI)
    page.goto(f"/tables/{table['id']}/")
    expect(page.locator("#table")).to_have_attribute("data-status", "running")
    bob.post(f"tables/{table['id']}/resign")
    expect(page.locator("#end-board .sh-crown")).to_be_visible()
    assert bool(page.evaluate("window.confetti")) == (motion != "reduce")
    if motion == "reduce":
        loser = visit(f"/tables/{table['id']}/", bob)
        expect(loser.locator("#end-board .sh-standings")).to_be_visible()
        expect(loser.locator(".sh-crown")).to_have_count(0)
