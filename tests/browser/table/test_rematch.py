"""A rematch keeps seats: each person takes theirs or declines, wherever they are."""

from playwright.sync_api import expect

from tests.browser.table.helpers import address, control, expect_state, notice, play_to_win, sit
from tests.support.browser import assert_accessible


def test_it_is_declined_closed_taken_from_the_hall_and_missed(live, visit):
    ada, bob, eve = live.player(), live.player(), live.player()
    table = ada.table_for(bob, eve)
    play_to_win(table, ada, bob, eve)
    host, guest = sit(visit, ada, table), sit(visit, bob, table, screen="phone")
    board = guest.locator("#end-board")

    control(host, "rematch").click()
    expect(board).to_contain_text("is waiting for you")
    control(host, "leave").click()
    expect(board).to_contain_text("The new table has closed.")
    expect(control(board, "decline")).to_have_count(0)

    expect(host).to_have_url(f"{live.url}/tiny/")
    host.goto(address(table))
    control(host, "rematch").click()
    expect_state(host, status="waiting", online="true")
    control(board, "decline").tap()
    expect(notice(host, "toast")).to_have_text(f"{bob.name} is not coming.")

    third = visit(address(table) + "replay/", eve)
    expect(notice(third, "toast")).to_contain_text(f"{ada.name} has kept a seat for you")
    third.goto("/leaderboards/")
    assert_accessible(third)
    third.locator(".kept-seat").get_by_role("button", name="Sit down").click()
    expect_state(third, status="running")
    assert third.url == host.url
    expect(board).to_contain_text("The next game is being played without you.")
    expect(control(board, "follow")).to_have_text("Watch")


def test_whoever_looks_on_as_the_host_starts_is_told(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob)
    play_to_win(table, ada, bob)
    host = sit(visit, ada, table)
    control(host, "rematch").click()
    expect_state(host, status="waiting")
    late = visit(host.url, bob)
    expect(late.locator("#waiting-hint")).to_have_text("The game starts as soon as you sit down.")
    control(host, "fill").click()
    expect(notice(late, "toast")).to_contain_text("The game has started without you.")
