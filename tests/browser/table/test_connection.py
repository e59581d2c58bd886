"""No move is lost to a bad connection, a second tab or a restart."""

from playwright.sync_api import expect

from tests.browser.table.helpers import (
    API_PRESENCE,
    address,
    chip,
    current,
    expect_state,
    in_turn_order,
    keep,
    notice,
    pass_time,
    seconds_on,
    sit,
    sit_on_wire,
)
from tests.support.player import play_out


def two_people(live):
    """A table without a clock, and its two players in the order that they move."""
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=None)
    return table, *in_turn_order(table, ada, bob)


def moves_of(player, table):
    return player.get(f"tables/{table['id']}/record")["moves"]


def test_a_move_that_never_arrived_is_sent_again_after_reconnecting(live, visit):
    table, first, _ = two_people(live)
    page, wire = sit_on_wire(visit, first, table)
    wire.loses_outgoing = lambda message: message["t"] == "move"
    keep(page)
    wire.cut()
    expect(notice(page, "offline")).to_contain_text("Your move is sent as soon as it is back")
    assert moves_of(first, table) == []

    wire.mend()
    expect_state(page, online="true", to_move=1)
    expect(notice(page, "offline")).to_have_count(0)
    assert moves_of(first, table) == [{"do": "keep"}]


def test_a_move_whose_answer_was_lost_is_not_played_twice(live, visit):
    table, first, second = two_people(live)
    page, wire = sit_on_wire(visit, first, table)
    watcher = sit(visit, second, table)
    wire.loses_incoming = lambda message: True
    pass_time(live, API_PRESENCE + 1)
    keep(page)
    keep(watcher)
    expect_state(watcher, seq=table["seq"] + 2)
    wire.cut()
    expect(chip(watcher, 0)).to_have_attribute("data-state", "away")
    expect(watcher.locator("#announcer")).to_contain_text(f"{first.name} is away.")

    wire.mend()
    expect_state(page, seq=table["seq"] + 2, can_act="true")
    expect(chip(watcher, 0)).to_have_attribute("data-state", "here")
    assert len(moves_of(first, table)) == 2
    expect(page.locator("#log li")).to_have_text(watcher.locator("#log li").all_inner_texts())


def test_a_gap_in_the_rows_is_filled(live, visit):
    table, first, second = two_people(live)
    page, wire = sit_on_wire(visit, live.player(), table)
    lost = table["seq"] + 1
    wire.loses_incoming = lambda message: (
        not message.get("sync") and [row["seq"] for row in message.get("rows", [])] == [lost]
    )
    play_out(table, first, second, until=lambda now: now["seq"] == lost + 2)
    expect_state(page, seq=lost + 2, you="")
    expect(page.locator("#log li:not(.is-note)")).to_have_count(3)
    expect(page.locator("#caption")).to_have_text("You are watching")


def test_two_tabs_on_one_seat_stay_in_step(live, visit):
    ada = live.player()
    table = ada.open_table(options={"players": 2})
    tabs = [sit(visit, ada, table)]
    tabs.append(tabs[0].context.new_page())
    tabs[1].goto(address(table))
    for tab in tabs:
        expect_state(tab, can_act="true")
        seq = current(ada, table)["seq"]
        keep(tab)
        for each in tabs:
            expect_state(each, seq=seq + 2, can_act="true")


def test_a_game_goes_on_after_the_server_was_killed(live, visit):
    ada = live.player()
    table = ada.open_table(options={"players": 2})
    page = sit(visit, ada, table)
    expect_state(page, can_act="true")
    seq = current(ada, table)["seq"]
    live.kill()
    try:
        expect(notice(page, "offline")).to_be_visible()
        expect(page.get_by_role("button", name="Keep")).to_be_disabled()
    finally:
        live.start()
    keep(page)
    expect_state(page, seq=seq + 2, can_act="true")


def test_a_phone_that_slept_finds_its_socket_dead_and_comes_back_right(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=120)
    awake, sleeper = in_turn_order(table, ada, bob)
    page, wire = sit_on_wire(visit, sleeper, table, screen="phone")
    wire.go_dead()
    play_out(table, awake, until=lambda now: now["to_move"] == 1)
    live.clock.advance(40)  # A sleeping phone's timers stand still.
    expect_state(page, seq=table["seq"], online="true")

    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    expect_state(page, seq=table["seq"] + 1, can_act="true")
    # 80 are left, and more if a busy machine stalled the server, which counts as an outage.
    assert seconds_on(page, 1) < 100
    expect(page.locator("#announcer")).to_contain_text("The connection is back.")


def test_logging_out_in_another_tab_is_told_at_the_table(live, visit):
    ada = live.player()
    page = sit(visit, ada, ada.open_table())
    other = page.context.new_page()
    other.goto("/accounts/logout/")
    other.locator('main form[action*="logout"] button').click()
    expect(notice(page, "offline")).to_contain_text("You are no longer logged in.")
    expect(page.get_by_role("button", name="Keep")).to_be_disabled()
