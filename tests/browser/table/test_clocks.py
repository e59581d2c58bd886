"""Clocks, grace, timeouts, idle seats, pauses and stand-ins, as the browser shows them."""

import re

from playwright.sync_api import expect

from tests.browser.table.helpers import (
    API_PRESENCE,
    address,
    chip,
    control,
    current,
    expect_state,
    in_turn_order,
    keep,
    notice,
    pass_time,
    seconds_on,
    sit,
    sit_on_wire,
    until_turn_of,
    use_tool,
)
from tests.support.browser import assert_accessible
from tests.support.player import play_out

COUNT_SIGNALS = """
window.signals = {tones: 0, vibrations: 0};
navigator.vibrate = () => ++signals.vibrations;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { signals.tones++; start.call(this, at); };
"""


def seated(live, visit, **settings):
    """A table for two, and their pages in the order that they move."""
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, **settings)
    return table, *(sit(visit, player, table) for player in in_turn_order(table, ada, bob))


def test_a_browser_with_a_wrong_clock_shows_the_same_time(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=120)
    right = sit(visit, ada, table)
    wrong = visit(None, bob)
    wrong.clock.set_system_time("2001-01-01T12:00:00")
    wrong.goto(address(table))
    expect_state(wrong, online="true")
    assert wrong.evaluate("new Date().getFullYear()") == 2001

    before, shown, after = (seconds_on(page, 0) for page in (right, wrong, right))
    assert 60 < after - 2 <= shown <= before + 2


def test_the_turn_is_told_by_title_sound_and_vibration_unless_muted(live, visit):
    _, first, second = seated(live, visit, clock=120)
    second.evaluate(f"() => {{ {COUNT_SIGNALS} }}")
    second.locator("h1").click()
    expect(first).to_have_title(re.compile("Your turn"))
    expect(second).not_to_have_title(re.compile("Your turn"))
    keep(first)
    expect(second).to_have_title(re.compile("Your turn"))
    expect(second.locator("#announcer")).to_contain_text("Your turn")
    heard = second.evaluate("signals")
    assert heard["tones"] > 0
    assert heard["vibrations"] == 1

    use_tool(second, "mute")
    keep(second)
    keep(first)
    expect_state(second, can_act="true")
    assert second.evaluate("signals") == heard
    second.reload()
    expect(second.locator('[data-tool="mute"]')).to_have_attribute("aria-pressed", "true")


def test_the_grace_beeps_and_shows_in_red_even_where_timers_do_not_repeat(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=120)
    first, second = in_turn_order(table, ada, bob)
    page, wire = sit_on_wire(visit, first, table, script="window.setInterval = () => 0")
    page.locator("h1").click()
    page.evaluate(f"() => {{ {COUNT_SIGNALS} }}")
    # On a slow machine the timeout could otherwise come before the test has looked.
    wire.loses_incoming = lambda message: message["t"] == "table"
    pass_time(live, 121, page)
    expect(notice(page, "grace")).to_have_attribute("data-tone", "danger")
    assert page.evaluate("signals") == {"tones": 3, "vibrations": 1}

    wire.mend()
    pass_time(live, 10)
    until_turn_of(second, table)
    play_out(table, second, until=lambda now: now["to_move"] == 0)
    expect(notice(page, "timeout")).to_be_visible()
    expect(notice(page, "grace")).to_have_count(0)


def test_three_timeouts_make_a_seat_idle_until_its_player_says_they_are_here(live, visit):
    table, first, second = seated(live, visit, clock=120)
    for seq in range(table["seq"], table["seq"] + 6, 2):
        expect_state(first, seq=seq)
        pass_time(live, 131)
        keep(second)

    expect(chip(second, 0)).to_have_attribute("data-state", "idle")
    control(first, "here").click()
    expect(chip(second, 0)).to_have_attribute("data-state", "here")
    first.reload()
    expect(notice(first, "timeout")).to_contain_text("The computer gave your card away.")
    assert_accessible(first)
    control(first, "dismiss").click()
    expect(notice(first, "timeout")).to_have_count(0)


def test_the_clock_stands_while_all_agree_to_pause(live, visit):
    table, first, second = seated(live, visit, clock=120)
    use_tool(first, "pause")
    control(notice(second, "pause"), "agree").click()
    expect(notice(first, "paused")).to_be_visible()
    left = seconds_on(first, 0)
    pass_time(live, 200, first)
    control(second, "resume").click()
    expect(notice(first, "paused")).to_have_count(0)
    assert left - 30 < seconds_on(first, 0) <= left + 1
    expect_state(first, seq=table["seq"], can_act="true")


def test_the_others_may_let_the_computer_play_an_absent_seat(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=None)
    absent, present = in_turn_order(table, ada, bob)
    pass_time(live, API_PRESENCE + 1)
    page = sit(visit, present, table)
    sit(visit, absent, table).close()
    expect(chip(page, 0)).to_have_attribute("data-state", "away")
    expect(control(page, "stand-in")).to_have_count(0)

    pass_time(live, 301, page)
    control(page, "wait-on").click()
    expect(control(page, "stand-in")).to_have_count(0)
    pass_time(live, 301, page)
    control(page, "stand-in").click()
    expect(chip(page, 0)).to_have_attribute("data-state", "stand-in")
    expect_state(page, can_act="true")
    assert current(present, table)["to_move"] == 1

    sit(visit, absent, table)
    expect(chip(page, 0)).to_have_attribute("data-state", "here")
