"""Both games' replays count turns as the stage does, and end where the game ended."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.helpers import address, expect_state
from tests.support.player import play_out


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_the_replay_of_a_game_that_was_given_up_ends_with_nobody_to_move(live, visit, game):
    ada = live.player()
    table = ada.open_table(game, options={"players": 2}, level="easy")
    play_out(table, ada, until=lambda now: now["seq"] > 12)
    ended = ada.post(f"tables/{table['id']}/leave")
    moves = len(ada.get(f"tables/{table['id']}/record")["moves"])
    page = visit(f"{address(table)}replay/?move={moves}", ada)
    expect_state(page, move=moves)

    expect(page.locator(".bg-task, .o-task")).to_contain_text("The game is over")
    expect(page.locator(".sh-seat[aria-current]")).to_have_count(0)
    expect(page.locator("#log li").last).to_have_class("is-note")
    turns = ended["view"]["turns"] + 1 if game == "orbit" else moves
    expect(page.locator("#counter")).to_contain_text(f"{turns} of {turns}")

    page.keyboard.press("ArrowLeft")
    expect(page.locator(".sh-seat[aria-current]")).to_have_count(1)
