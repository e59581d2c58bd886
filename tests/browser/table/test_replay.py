"""The replay page: stepping, the record, the deal's check, the review and playing on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.helpers import address, control, expect_state
from tests.support.player import play_out
from tests.tiny.rules import GIVE


@pytest.fixture
def replay(live, visit):
    """The replay page of a game in which the player gave every card away."""
    ada = live.player()
    table = ada.open_table(options={"players": 2})
    play_out(table, ada, choose=lambda _: GIVE)
    page = visit(f"{address(table)}replay/", ada)
    expect_state(page, move=0)
    return page


def test_keys_slider_and_link_all_lead_to_a_move(replay):
    lines = replay.locator("#log li:not(.is-note)")
    for key, move in [("ArrowRight", 1), ("End", 12), ("ArrowLeft", 11), ("Home", 0)]:
        replay.keyboard.press(key)
        expect_state(replay, move=move)
        expect(lines).to_have_count(move)

    replay.locator("#slider").fill("7")
    expect(replay).to_have_url(re.compile(r"\?move=7$"))
    card = replay.locator(".tiny-card").inner_text()
    replay.reload()
    expect(replay.locator("#counter")).to_have_text("Move 7 of 12")
    expect(replay.locator(".tiny-card")).to_have_text(card)
    expect(replay.locator("#chart polyline")).to_have_count(2)

    replay.keyboard.press("Space")
    expect(lines).to_have_count(12)
    with replay.expect_download() as download:
        control(replay, "record").click()
    assert len(json.loads(download.value.path().read_text())["moves"]) == 12


def test_the_browser_recomputes_the_deal_and_catches_a_changed_one(replay):
    def verdict_after(tamper):
        def answer(route):
            deal = route.fetch().json()
            tamper(deal)
            route.fulfill(json=deal)

        replay.route("**/deal/", answer, times=1)
        control(replay, "verify").click()
        verdict = replay.get_by_role("dialog").inner_text()
        control(replay, "close").click()
        return verdict

    def change_third_draw(deal):
        draw = deal["draws"][2]
        draw["item"] = next(item for item in draw["pile"] if item != draw["item"])

    honest = verdict_after(lambda deal: None)
    assert "The deal checks out" in honest
    assert "Your browser recomputed all 12 draws" in honest
    assert "Draw 3 is not the one that was due" in verdict_after(change_third_draw)
    assert "does not match the hash" in verdict_after(lambda deal: deal.update(secret="ab" * 32))


def test_a_draw_that_was_changed_in_the_database_is_caught(live, replay):
    change_first_draw = """
        from lobby.tables.models import Row
        start = Row.objects.filter(table=table, cause="start")
        start.update(draws=["1" if start.get().draws != ["1"] else "2"])
    """
    live.python(change_first_draw, table=replay.url.split("/")[4])
    control(replay, "verify").click()
    expect(replay.get_by_role("dialog", name="The deal does not check out")).to_contain_text(
        "Draw 1 is not the one that was due"
    )


def test_a_review_marks_three_moves_and_play_goes_on_from_one(replay):
    control(replay, "review").click()
    findings = replay.locator(".sh-finding")
    expect(findings).to_have_count(3)
    number = int(findings.first.get_attribute("data-number"))
    findings.first.click()
    expect_state(replay, move=number - 1)
    expect(findings.first).to_contain_text(f"Move {number}")
    expect(replay.locator("#counter")).to_have_text(f"Before move {number}")
    expect(replay.locator('[data-notice="better"]')).to_contain_text(f"move {number}: Keep")
    card = replay.locator(".tiny-card").inner_text()

    control(replay, "play-on").click()
    control(replay, "start").click()
    expect_state(replay, status="running", can_act="true")
    expect(replay.locator("#caption")).to_have_text("Practice")
    expect(replay.locator(".tiny-card")).to_have_text(card)
    expect(replay.locator("#log li:not(.is-note)")).to_have_count(number - 1)


def test_an_open_daily_deal_is_replayed_without_review_or_check(live, visit):
    ada = live.player()
    table = ada.open_table(mode="daily")
    play_out(table, ada)
    page = visit(f"{address(table)}replay/", ada)
    expect_state(page, move=0)
    expect(page.locator("#panel")).to_contain_text("once it has closed")
    expect(page.locator("#replay-actions > *")).to_have_count(2)
    for part in ("deal", "review"):
        assert page.request.get(f"{address(table)}{part}/").status == 403
