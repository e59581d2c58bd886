"""Sitting down, the start, the end board and the rematch."""

import re

from playwright.sync_api import expect

from tests.browser.table.helpers import (
    control,
    current,
    expect_state,
    notice,
    play_to_win,
    sit,
    use_tool,
)
from tests.support.browser import assert_accessible


def test_the_host_frees_a_seat_and_starts_with_one_left_empty(live, visit):
    ada, bob, eve = live.player(), live.player(), live.player()
    table = ada.open_table(mode="people", options={"players": 3})
    host, guest = sit(visit, ada, table), sit(visit, bob, table, screen="phone")
    eve.post(f"tables/{table['id']}/join")
    shown = guest.locator("#deal-hash").inner_text()
    control(guest, "join").tap()
    expect(guest.locator("#waiting-hint")).to_have_text("The host starts the game.")
    assert_accessible(host)

    host.get_by_role("button", name=f"Free the seat of {eve.name}").click()
    host.get_by_role("button", name="Start with 2 players").click()
    expect(guest.locator(".sh-seat")).to_have_count(2)
    expect(guest.locator("#waiting-room")).to_have_count(0)

    play_to_win(table, ada, bob)
    deal = bob.get(f"tables/{table['id']}/record")["deal"]
    assert (deal["hash"], len(deal["shares"])) == (shown, 1)
    control(guest, "replay").tap()
    expect_state(guest, move=12)
    control(guest, "verify").tap()  # the review has opened the drawer
    expect(guest.locator("#verdict")).to_contain_text("Your random share went into the deal.")


def test_a_stake_that_cannot_be_paid_is_refused_in_words(live, visit):
    ada, bob = live.player(), live.player()
    for _ in range(2):
        bob.open_table(mode="people", stake=250)
    table = ada.open_table(mode="people", stake=10)
    page = sit(visit, bob, table)
    control(page, "join").click()
    expect(notice(page, "error")).to_contain_text("Taler")
    assert current(bob, table)["you"] is None


def test_a_rematch_without_a_stake_asks_everyone_too(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob)
    winner, loser = sit(visit, ada, table), sit(visit, bob, table)
    ended = play_to_win(table, ada, bob)
    points = max(ended["result"]["points"])
    expect(winner.locator("#end-title")).to_have_text("You win!")
    expect(loser.locator("#end-title")).to_have_text(f"{ada.name} wins")
    first = loser.locator("#end-board details").first
    expect(first).to_contain_text(f"{points - 10} + 10 rank bonus = {points}")
    first.locator("summary").click()
    expect(first.get_by_text(f"Cards worth {points - 10}.")).to_be_visible()

    expect(winner.get_by_role("heading", name="Your leaderboard points")).to_be_visible()

    control(loser, "hide-result").click()
    expect(loser.locator("#end-board")).to_be_hidden()
    control(winner, "rematch").click()
    expect(loser.locator("#end-board")).to_contain_text("is waiting for you")
    expect(winner.locator("#waiting-seats")).to_contain_text("not here yet")
    assert table["id"] in loser.url
    control(loser, "rematch").click()
    for page in (winner, loser):
        expect_state(page, status="running")
    assert winner.url == loser.url
    assert table["id"] not in loser.url


def test_an_aborted_table_says_that_the_stakes_are_back(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, stake=50)
    page = sit(visit, ada, table)
    live.python("from lobby.tables.ending import abort; abort(table)", table=table["id"])
    expect(page.locator("#end-title")).to_have_text("The game was aborted")
    expect(page.locator("#end-board")).to_contain_text("has been returned")


def test_giving_up_against_the_computer_asks_first(live, visit):
    ada = live.player()
    table = ada.open_table()
    page = sit(visit, ada, table)
    use_tool(page, "leave")
    expect(page.get_by_role("dialog")).to_contain_text("It costs you nothing")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert current(ada, table)["status"] == "running"

    use_tool(page, "leave")
    control(page, "confirm").click()
    expect(control(page.locator("#end-board"), "rematch")).to_be_visible()
    expect(page.locator("#end-title")).to_have_text("You gave up")
    assert current(ada, table)["status"] == "aborted"


def test_a_person_is_told_of_a_freed_seat_and_of_becoming_the_host(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.open_table(mode="people", options={"players": 3})
    page = sit(visit, bob, table)
    control(page, "join").click()
    expect(page).to_have_title(re.compile("^2/3"))
    free = "from lobby.tables.seating import free_seat; free_seat(table, host, 1)"
    live.python(free, table=table["id"], host=ada.id)
    expect(notice(page, "toast")).to_have_text("You no longer have a seat at this table.")

    control(page, "join").click()
    expect(page).to_have_title(re.compile("^2/3"))
    ada.post(f"tables/{table['id']}/leave")
    expect(notice(page, "toast")).to_have_text("You are the host now.")
    control(page, "fill").click()
    expect_state(page, status="running", mode="computer")


def test_a_bot_is_not_offered_a_staked_seat(live, visit):
    ada, bot = live.player(), live.player()
    mark = "from lobby.accounts.models import User; User.objects.filter(pk=pk).update(is_bot=True)"
    live.python(mark, pk=bot.id)
    page = sit(visit, bot, ada.open_table(mode="people", stake=10))
    expect(page.get_by_text("Bots cannot play for a stake.")).to_be_visible()
    expect(page.locator("#waiting-seats li")).to_have_count(2)
    expect(control(page, "join")).to_have_count(0)
