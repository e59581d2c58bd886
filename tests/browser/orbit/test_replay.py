"""The table on the replay page."""

import re

from playwright.sync_api import expect

from tests.browser.orbit.checks import assert_fits
from tests.browser.orbit.driver import READY
from tests.browser.orbit.rehearsal import plain_move
from tests.browser.table.helpers import open_strong_review
from tests.support.browser import assert_accessible
from tests.support.player import play_out


def cards_in(page, row):
    slots = page.locator(f".o-{row} .o-slot")
    return slots.evaluate_all("(slots) => slots.map((slot) => slot.dataset.card)")


def test_the_replay_shows_each_position_and_a_better_move_in_gold(live, visit):
    ada, bob, views = live.player(), live.player(), []

    def remember_and_play(table):
        """Passes in the first turns, which leaves the review something to find."""
        view = table["view"]
        views.append(view)
        return {"do": "pass"} if "pass" in view["can"] and view["turns"] < 4 else plain_move(view)

    table = ada.table_for(bob, game="orbit", clock=None)
    play_out(table, ada, bob, choose=remember_and_play)
    fullest = max(range(len(views)), key=lambda move: len(views[move]["bay"]))
    page = visit(f"/tables/{table['id']}/replay/?move={fullest - 1}", ada)
    expect(page.locator("#table")).to_have_attribute("data-move", f"{fullest - 1}")

    for key, move in [("ArrowRight", fullest), ("ArrowLeft", fullest - 1), ("Home", 0)]:
        page.keyboard.press(key)
        view = views[move]
        expect(page.locator("#table")).to_have_attribute("data-move", f"{move}")
        expect(page.locator(".o-bay .o-slot:not([data-waiting])")).to_have_count(len(view["bay"]))
        assert cards_in(page, "bay")[: len(view["bay"])] == view["bay"]
        own = view["seats"][table["you"]]
        assert cards_in(page, "crew") == own["crew"] + own["missions"]
        expect(page.locator(READY)).to_have_count(0)
        assert_fits(page)

    open_strong_review(page)
    page.locator(".sh-finding").first.click()
    expect(page.locator(".o-table [data-advised]").first).to_be_visible()
    moves = re.compile("Take|Keep docking|Stop and trade|Repel|Let it dock|Complete mission")
    expect(page.locator('[data-notice="better"]')).to_contain_text(moves)
    assert_accessible(page)
