"""The decisions of a turn: docking, taking, following, a mission, and advice on them."""

import re

from playwright.sync_api import expect

from tests.browser.orbit.checks import expect_purse, slot
from tests.browser.orbit.driver import Keyboard, button, card
from tests.orbit.helpers import ELEVEN_VP, FOUR_CORPORATIONS, Table, seat
from tests.support.browser import assert_accessible


def test_the_gauge_counts_what_lasers_cannot_repel_even_with_an_empty_pile(station):
    pile = "aqua-c1-d1 aqua-c3-d5 pilot-1 colonist-1"
    position = Table(seat(3, "guard-1"), seat(), bay="aqua-c2-d1", pile=pile)
    page = station(position, coming="aqua-c1-d1").page
    expect(page.locator(".o-gauge b")).to_have_text("25%")

    page.click(button("reveal"))
    expect(page.locator(".o-task")).to_contain_text("Repel it, or the bay jams.")
    expect(page.locator(button("dock"))).to_contain_text("Jam!")
    page.click(button("repel"))
    expect(page.locator(".o-gauge b")).to_have_text("33%")

    page = station(Table(seat(3, "guard-1"), seat(), bay="aqua-c2-d1", pile="")).page
    page.hover(".o-pile")
    expect(page.locator("#info")).to_contain_text("5% (6 of 118 cards)")
    expect(page.locator("#info")).to_contain_text("the discard is shuffled first")


def test_the_main_button_starts_the_docking_and_then_keeps_it_up(station):
    position = Table(seat(3), seat(), bay="", pile="pilot-1 colonist-1")
    page = station(position, coming="pilot-1").page
    expect(page.locator(button("reveal"))).to_have_text("Start docking")
    page.click(button("reveal"))
    expect(page.locator(button("reveal"))).to_have_text("Keep docking")


def test_a_tap_selects_and_the_button_that_names_the_cost_takes(station):
    position = Table(seat(4, "broker-2"), seat(), bay=f"{FOUR_CORPORATIONS} pilot-1 broker-3")
    table = station(position, screen="phone")
    page = table.page
    expect(page.locator(".o-takes")).to_have_text("Stopping allows 2 cards")
    page.tap(button("stop"))
    expect(page.locator(button("take"))).to_be_disabled()
    seq = table.fetch()["seq"]

    page.tap(card("aqua-c1-d1"))
    expect(page.locator(button("take"))).to_have_text("Take: +1 coin")
    page.tap(card("pilot-1"))
    expect(page.locator(button("take"))).to_have_text("Hire for 3 coins")
    slot(page, "bay", "broker-3").tap()
    expect(page.locator("#info")).to_contain_text("You cannot pay: it costs you 8 coins")
    page.tap("#info")
    expect(page.locator("#info, .sh-shield")).to_have_count(0)
    assert table.fetch()["seq"] == seq

    page.tap(button("take"))
    expect_purse(page, coins=1, points=3)
    expect(page.locator(".o-takes")).to_have_text("1 card left to take")


def test_a_follower_sees_the_fee_and_a_pass_by_itself_is_explained(station):
    bay = "aqua-c3-d2 pilot-1"
    table = station(Table(seat(1), seat(), bay=bay, active=1), screen="phone")
    page = table.page
    table.play(1, "stop")
    table.play(1, "pass")
    expect(page.locator(".o-task")).to_contain_text(f"you pay 1 coin to {table.name(1)}")
    expect(slot(page, "bay", "pilot-1")).to_have_attribute("data-beyond", "")
    page.tap(card("aqua-c3-d2"))
    expect(page.locator(button("take"))).to_contain_text("+2 coins3 \N{MINUS SIGN} 1 fee")
    page.tap(button("take"))
    expect_purse(page, coins=3)
    expect(page.locator('.o-last-moves [data-of="0"]')).to_have_accessible_name(re.compile("Fee"))

    table = station(Table(seat(0), seat(), bay=bay, active=1))
    table.play(1, "stop")
    table.play(1, "pass")
    expect(table.page.locator(".o-note")).to_contain_text("costs 1 coin, and you had none")


def test_a_follower_who_lets_the_short_clock_run_out_is_told_what_happened(station, live):
    table = station(Table(seat(), seat(), bay="aqua-c3-d2", active=1), clock=120)
    table.play(1, "stop")
    table.play(1, "pass")
    expect(table.page.locator(card("aqua-c3-d2"))).to_be_visible()
    live.clock.advance(41)
    expect(table.page.locator('[data-notice="timeout"]')).to_contain_text("took nothing for you")
    expect_purse(table.page, coins=3)


def test_the_starting_seat_the_last_move_and_the_last_round_stay_marked(station):
    position = Table(seat(9, ELEVEN_VP), seat(0), bay="pilot-1")
    table = station(position, screen="phone")
    page = table.page
    page.tap(button("stop"))
    page.tap(card("pilot-1"))
    page.tap(button("take"))
    expect(page.locator(".o-last-round")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator(".o-last-round")).to_be_in_viewport(ratio=1)
    last_move = page.locator('.o-last-moves [data-of="0"]')
    expect(last_move).to_have_accessible_name(re.compile("hires Pilot"))
    expect(page.locator('[data-figure="start"]')).to_have_count(1)
    expect(page.locator('[data-seat="0"] [data-figure="start"]')).to_be_visible()


def test_the_mission_dialog_spares_the_android_until_a_tap_swaps_it_in(station):
    crew = "android-1 guard-1 pilot-1 pilot-1"
    table = station(Table(seat(3, crew), seat(), missions="mission-convoy"), screen="phone")
    page = table.page
    page.tap(".o-do-mission")
    dialog = page.get_by_role("dialog")
    persons, confirm = dialog.locator(".o-give .o-slot"), dialog.locator('[data-move="mission"]')
    expect(persons).to_have_count(3)
    expect(dialog.locator('[aria-pressed="true"][data-card="pilot-1"]')).to_have_count(2)
    expect(dialog).to_contain_text("You gain 4 victory points and 2 coins.")
    expect(dialog).to_contain_text("You lose 2 \N{MULTIPLICATION SIGN} Pilot, worth 2 victory")
    expect(dialog).to_contain_text("Victory points: 4 → 6")
    assert_accessible(page)

    persons.last.tap()
    expect(confirm).to_be_disabled()
    expect(dialog).to_contain_text("Pick exactly")
    persons.last.tap()
    persons.first.tap()
    expect(dialog).to_contain_text("You lose Android and Pilot")
    confirm.tap()

    expect_purse(page, points=6, coins=5)
    assert table.fetch()["view"]["seats"][0]["crew"] == ["guard-1", "pilot-1"]
    expect(dialog).to_have_count(0)


def test_the_keyboard_does_a_mission_and_is_led_to_the_next_step(station):
    crew, bay = "android-1 pilot-1 pilot-1", "aqua-c3-d2 guard-1"
    page = station(Table(seat(3, crew), seat(), bay=bay, missions="mission-convoy")).page
    keyboard = Keyboard(page)
    expect(page.locator(button("reveal"))).to_be_enabled()
    keyboard.press(".o-do-mission")
    keyboard.press('dialog [data-card="android-1"]')
    keyboard.press('dialog [data-move="mission"]')
    expect_purse(page, points=5)
    expect(slot(page, "crew", "android-1")).to_have_count(0)
    expect(page.locator(button("reveal"))).to_be_focused()

    keyboard.press(button("stop"))
    expect(page.locator(card("aqua-c3-d2"))).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile(r"Hire for 3\scoins\. Guard"))


def test_advice_gives_the_odds_then_the_best_cards_and_one_glows(station):
    bay = "aqua-c4-d5 helios-c1-d1 flora-c2-d1"
    position = Table(seat(0, "pilot-1 pilot-1"), seat(), bay=bay, missions="mission-convoy")
    page = station(position, mode="computer").page
    sheet, options = page.locator(".o-advice"), page.locator(".o-advice li")

    page.click(".o-advise")
    expect(sheet).to_contain_text("Jam risk with the next card: 24% (27 of 114 cards).")
    expect(sheet).to_contain_text("Expected gain if you keep docking")
    expect(options.filter(has_text="Complete mission: Convoy")).to_have_count(1)
    assert_accessible(page)
    page.get_by_role("button", name="Back to the table").click()

    page.click(".o-do-mission")
    page.click('dialog [data-move="mission"]')
    page.click(button("stop"))
    expect(page.locator(card("aqua-c4-d5"))).to_be_visible()
    page.click(".o-advise")
    expect(options).to_have_count(3)
    expect(options.first).to_contain_text("Take Aqua freighter")
    expect(options.first.get_by_role("img")).to_have_accessible_name(re.compile(r"\d coins$"))
    page.keyboard.press("Escape")
    expect(page.locator(".o-table [data-advised]")).to_have_attribute("data-card", "aqua-c4-d5")


def test_among_people_there_is_no_advice(station):
    page = station(Table(seat(), seat())).page
    expect(page.locator(button("reveal"))).to_be_enabled()
    expect(page.locator(".o-advise")).to_be_hidden()


def test_the_note_on_a_pass_goes_with_the_next_card(station):
    position = Table(seat(0), seat(), seat(0), bay="aqua-c3-d2", pile="pilot-1", active=2)
    table = station(position)
    note = table.page.locator(".o-note")
    for move in ("stop", "pass"):
        table.play(2, move)
    expect(note).to_be_visible()
    table.play(1, "pass")
    expect(table.page.locator(button("reveal"))).to_be_enabled()
    expect(note).to_be_visible()

    # By the API, as from a second device: no press on this page takes the note away.
    table.play(0, "reveal")
    expect(slot(table.page, "bay", "pilot-1")).to_be_visible()
    expect(note).to_be_hidden()


def test_advice_spells_out_the_plan_that_a_value_counts(station):
    position = Table(
        seat(1, "boss-0 pilot-1"), seat(), bay="nox-c4-dx pilot-1", missions="mission-convoy"
    )
    page = station(position.play("stop"), mode="computer", locale="de-DE").page
    expect(page.locator(card("nox-c4-dx"))).to_be_visible()
    page.click(".o-advise")
    first, last = (page.locator(".o-advice li").nth(index) for index in (0, 1))
    expect(first).to_contain_text("Danach: Pilotin nehmen, Konvoi erfüllen.")
    expect(first.locator(".o-worth")).to_contain_text("ganzer Plan")
    expect(last).to_contain_text("Handeln beenden")
    expect(last).not_to_contain_text("ganzer Plan")


def test_the_end_board_names_the_coins_that_break_a_tie(station):
    seats = seat(4, "guard-1"), seat(0), seat(2, "pilot-1")
    table = station(Table(*seats, bay="boss-0", active=2, last_round=True, turns=5))
    table.play(2, "stop")
    tie = f"coins decide: {table.name(0)} 4, {table.name(2)} 2."
    expect(table.page.locator("#end-board .o-tie")).to_contain_text(tie)
