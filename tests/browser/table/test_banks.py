"""Banks and resigning, as the browser shows them."""

import time

from playwright.sync_api import expect

from tests.browser.table.helpers import (
    address,
    chip,
    control,
    current,
    expect_state,
    keep,
    notice,
    pass_time,
    seconds_on,
    sit,
    use_tool,
)
from tests.browser.table.test_clocks import COUNT_SIGNALS
from tests.support.browser import assert_accessible

BANK = {"minutes": 3, "increment": 10}
OUTAGE_MS = 4000


def assert_shows_the_servers_banks(page, player, table):
    before = current(player, table)["banks"]
    shown = [seconds_on(page, seat) for seat in (0, 1)]
    after = current(player, table)["banks"]
    assert -1 <= shown[0] - before[0] / 1000 <= 1
    assert after[1] / 1000 - 1 <= shown[1] <= before[1] / 1000 + 2


def test_every_browser_shows_the_same_banks_until_one_runs_out(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, bank=BANK, first="host")
    adas, gallery = sit(visit, ada, table), sit(visit, live.player(), table, screen="landscape")
    bobs = visit(None, bob, screen="phone")
    bobs.clock.set_system_time("2001-01-01T12:00:00")
    bobs.goto(address(table))
    expect_state(bobs, online="true")
    pages = adas, bobs, gallery

    pass_time(live, 50, *pages)
    keep(adas)
    expect_state(bobs, can_act="true")
    adas.reload()
    for page in pages:
        expect(chip(page, 1)).to_have_attribute("data-clock", "running")
        assert_shows_the_servers_banks(page, ada, table)
    assert 100 < seconds_on(bobs, 0) <= 140

    bobs.evaluate(f"() => {{ {COUNT_SIGNALS} }}")
    bobs.locator("#stage").tap(position={"x": 5, "y": 5})
    pass_time(live, seconds_on(bobs, 1) - 29, *pages)
    for page in pages:
        expect(chip(page, 1)).to_have_attribute("data-bank", "low")
    bobs.wait_for_function("() => signals.vibrations > 0")
    expect(bobs.locator("[data-notice]:not([data-notice=tour])")).to_have_count(0)

    pass_time(live, 30, *pages)
    expect(bobs.locator("#end-board")).to_contain_text("You ran out of time.")
    expect(adas.locator("#end-title")).to_have_text("You win!")
    expect(gallery.locator("#end-board")).to_contain_text(f"{bob.name} ran out of time.")
    assert [seconds_on(page, 1) for page in pages] == [0, 0, 0]


def test_a_bank_stands_still_through_an_outage(own_site, visit):
    site = own_site()
    ada, bob = site.player(), site.player()
    table = ada.table_for(bob, bank=BANK, first="guest")
    page = sit(visit, bob, table)
    began, before = time.monotonic(), current(ada, table)["banks"][0] / 1000

    site.kill()
    expect(notice(page, "offline")).to_be_visible()
    standing = seconds_on(page, 0)
    page.wait_for_timeout(OUTAGE_MS)
    assert seconds_on(page, 0) == standing
    site.start()
    expect_state(page, can_act="true")

    shown = seconds_on(page, 0)
    taken = before - current(ada, table)["banks"][0] / 1000
    assert taken < time.monotonic() - began - OUTAGE_MS / 1000
    assert before - taken - 2 <= shown <= standing


def test_resigning_names_its_cost_and_everything_tells_of_it(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, bank=BANK, stake=25)
    page = sit(visit, ada, table, screen="phone")

    use_tool(page, "resign")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("listitem")).to_have_text(
        [
            "The game ends at once, and you lose it.",
            "You lose your stake of 25 Taler.",
            "For your rating, you come last.",
            "You get no leaderboard points, and pay no penalty.",
        ]
    )
    assert_accessible(page)
    control(dialog, "confirm").click()

    board = page.locator("#end-board")
    expect(board).to_contain_text(f"{bob.name} winsYou resigned.")
    expect(board.locator(".is-you")).to_contain_text("Resigned: no leaderboard points−25 Taler")
    expect(page.locator("#log")).to_contain_text(f"{ada.name} resigned.")
    page.goto(f"{address(table)}replay/")
    expect(page.locator("#log")).to_contain_text(f"{ada.name} resigned.")
