"""Whole games by mouse, finger and keyboard, their end board and their replay."""

import pytest
from playwright.sync_api import expect

from tests.browser.orbit.checks import assert_fits, log_lines
from tests.browser.orbit.driver import Finger, Keyboard, Mouse, make_move, play_to_the_end
from tests.browser.orbit.rehearsal import eventful_game
from tests.orbit.helpers import GAME, Table, seat
from tests.support.browser import assert_accessible

_LISTEN = """() => {
  window.heard = [];
  window.focused = new Set();
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(document.querySelector("#announcer"), { childList: true });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter") focused.add(target.ariaLabel ?? target.textContent);
  }, true);
}"""


def expect_end_board(page, view):
    board = page.locator("#end-board")
    expect(board.locator("[data-statistic]")).to_have_count(6)
    for name in view["stats"][0]:
        cells = board.locator(f'[data-statistic="{name}"] td')
        expect(cells).to_have_text([str(of_seat[name]) for of_seat in view["stats"]])

    lines = board.locator(".o-curve polyline")
    expect(lines).to_have_count(len(view["seats"]))
    for line, curve in zip(lines.all(), view["curve"], strict=True):
        heights = [float(point.split(",")[1]) for point in line.get_attribute("points").split()]
        step = (heights[0] - heights[-1]) / curve[-1]
        assert [(heights[0] - height) / step for height in heights] == pytest.approx(curve)


@pytest.mark.parametrize(("hand", "screen"), [(Mouse, "desktop"), (Finger, "phone")])
def test_a_whole_game_with_a_mission_a_repel_and_a_follow_round(station, hand, screen):
    game = eventful_game()
    table = station(Table(seat(), seat()), secret=game.secret, screen=screen)
    page, first_seq = table.page, table.fetch()["seq"]
    for number, (mover, move) in enumerate(game.moves):
        if mover == 0:
            make_move(page, hand)
            expect(page.locator("#table")).to_have_attribute(
                "data-seq", f"{first_seq + number + 1}"
            )
            assert_fits(page)
        else:
            table.players[1].post(f"{table.path}/moves", seq=first_seq + number, move=move)

    view = GAME.view(game.last)
    assert table.fetch()["view"] == view
    expect_end_board(page, view)
    story, you = " ".join(log_lines(page)), table.name(0)
    assert f"{you} completes the mission" in story
    assert f"{you} repels the" in story
    assert f"Fee to {table.name(1)}: 1 coin." in story

    own = page.locator('#end-board details[data-seat="0"]')
    own.evaluate("(details) => { details.open = true; }")
    expect(own).to_contain_text(f"from missions = {view['seats'][0]['vp']} victory points")
    assert_accessible(page)


def test_a_whole_game_against_the_computer_by_keyboard_is_named_and_announced(live, visit):
    ada = live.player()
    table = ada.open_table("orbit", level="normal")
    page = visit(f"/tables/{table['id']}/", ada)
    page.wait_for_selector('#table[data-can-act="true"]')
    page.evaluate(_LISTEN)

    play_to_the_end(page, Keyboard)

    expect(page.locator("#end-title")).to_be_focused()
    assert ada.get(f"tables/{table['id']}")["status"] == "finished"
    heard = " ".join(page.evaluate("heard"))
    rival = table["seats"][1 - table["you"]]["name"]
    for name in (ada.name, rival):
        for deed in ("reveals", "stops and may take", "hires"):
            assert f"{name} {deed}" in heard
    for news in ("Jam risk with the next card", "Follow round", "The game ends with turn"):
        assert news in heard
    pressed = page.evaluate("[...focused]")
    assert {"Keep docking", "Stop and trade"} <= set(pressed)
    assert any(name.startswith("Hire for") and "Victory points" in name for name in pressed)
    assert all(name.strip() for name in pressed)
