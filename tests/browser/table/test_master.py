"""The real masters, with their compiled cores."""

import json

import pytest
from playwright.sync_api import expect

from lobby.contract import cores
from tests.analysis.helpers import random_record
from tests.browser.borgo.driver import YOUR_TURN, play_to_the_end
from tests.browser.lessons.hands import Finger
from tests.browser.table.helpers import chip, control, current, expect_state, notice
from tests.support.browser import assert_accessible_light_and_dark

pytestmark = pytest.mark.skipif(not cores.can_compile(), reason="Numba is not installed")

# The core may have to be compiled first, and a master gives way to every other process.
MASTERS_TIME_MS = 300_000


def sit_down_with_the_master(visit, player, slug):
    page = visit(f"/{slug}/", player, screen="phone", reduced_motion="reduce")
    page.context.set_default_timeout(MASTERS_TIME_MS)
    page.locator('[data-opens="computer"]').tap()
    page.locator('#computer label:has([value="master"])').tap()
    page.locator('#computer [name="mode"][value="computer"]').tap()
    expect_state(page, online="true")
    return page, {"id": page.url.split("/")[4]}


def play_two_rounds(page, player, table):
    """Until the master has had the turn twice."""
    hand, turns = Finger(page), 0
    while turns < 2:
        page.wait_for_selector(YOUR_TURN)
        now = current(player, table)
        shy = (move for move in now["legal"] if move.get("do") in ("stop", "pass"))
        hand.move(next(shy, now["legal"][0]))
        page.wait_for_selector(f'{YOUR_TURN}:not([data-seq="{now["seq"]}"])')
        turns += current(player, table)["seq"] > now["seq"] + 1


@pytest.mark.parametrize("slug", ["borgo", "orbit"])
def test_the_master_is_chosen_in_the_hall_and_answers_each_move(live, visit, slug):
    ada = live.player()
    page, table = sit_down_with_the_master(visit, ada, slug)
    play_two_rounds(page, ada, table)
    now = current(ada, table)
    assert now["seats"][1 - now["you"]]["computer"] == "master"
    expect(chip(page, 1 - now["you"])).to_contain_text("Computer, master")
    expect(notice(page, "warming-up")).to_have_count(0)


def test_an_endgame_is_analysed_played_out_against_the_master_and_reviewed(live, visit):
    record = random_record("borgo", seed=1)
    record["moves"] = record["moves"][:-4]
    page = visit("/analysis/borgo/", live.player("Endgame"), reduced_motion="reduce")
    page.context.set_default_timeout(MASTERS_TIME_MS)
    page.get_by_label("Paste it here").fill(json.dumps(record))
    page.get_by_role("button", name="Open", exact=True).click()
    page.locator(".an-hint").first.click()
    expect(page.locator("#chances b").first).to_contain_text("%")
    assert_accessible_light_and_dark(page)

    control(page, "play-on").click()
    page.get_by_role("dialog").get_by_label("Master").check()
    control(page, "start").click()
    expect_state(page, status="running")
    assert play_to_the_end(page) == 2
    page.get_by_role("link", name="Review the game").click()
    page.wait_for_selector(".rv-sentence")
    expect(page.locator(".rv-sentence")).to_contain_text("Endgame")
    expect(page.locator(".rv-all summary b")).to_have_text("All decisions (2)")


def test_a_table_says_that_the_master_is_being_compiled(own_site, visit, tmp_path):
    ada = own_site(SPEEDTISCH_CACHE=tmp_path).player()
    page, table = sit_down_with_the_master(visit, ada, "borgo")
    if (now := current(ada, table))["legal"]:
        Finger(page).move(now["legal"][0])
    expect(notice(page, "warming-up")).to_contain_text("The master is getting ready.")
    assert_accessible_light_and_dark(page)
