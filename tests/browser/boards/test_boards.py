"""Daily deals, leaderboards, profiles and the statement, as a player uses them."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.player import play_out

AT_A_TABLE = re.compile(r"/tables/\w+/$")


def table_of(page):
    page.wait_for_url(AT_A_TABLE)
    return {"id": page.url.split("/")[-2]}


def test_the_daily_landscape_is_chosen_under_against_the_computer(live, visit):
    ada = live.player()
    page = visit("/borgo/", ada)
    page.locator("[data-opens=computer]").click()
    page.locator("[name=kind][value=daily]").check()
    shown = page.locator(".daily-seal code").inner_text()
    assert_accessible(page)
    page.locator("#daily-choice-play").click()
    table = ada.get(f"tables/{table_of(page)['id']}")
    assert (table["mode"], table["practice"], table["deal_hash"]) == ("daily", False, shown)


def test_a_station_is_resumed_by_its_strip_and_ends_on_the_days_list(live, visit):
    ada = live.player()
    options = {"locale": "de-DE", "permissions": ["clipboard-read", "clipboard-write"]}
    page = visit("/orbit/", ada, screen="phone", **options)
    page.get_by_role("button", name="Ersten Versuch starten").tap()
    table = table_of(page)
    page.goto("/orbit/")
    expect(page.locator(".daily-strip")).to_contain_text("0 von 50 Zügen")
    assert_accessible(page)

    play_out(table, ada, choose=lambda table: table["legal"][-1])
    page.goto(f"/tables/{table['id']}/")
    expect(page.locator("#daily-score")).to_be_in_viewport(ratio=1)
    expect(page.locator("#daily-end .you")).to_contain_text(ada.name)
    assert_accessible(page)
    page.get_by_role("button", name="Ergebnis kopieren").tap()
    expect(page.locator("#notices")).to_contain_text("Kopiert")
    assert page.evaluate("navigator.clipboard.readText()").startswith("Speedorbit · Tagesstation")

    page.get_by_role("button", name="Nochmal zur Übung").tap()
    expect(page).not_to_have_url(re.compile(table["id"]))
    assert ada.get(f"tables/{table_of(page)['id']}")["practice"]


def test_a_hall_that_stays_open_gets_the_new_deal_and_the_old_one_is_revealed(own_site, visit):
    site = own_site()
    ada = site.player()
    table = play_out(ada.open_table(mode="daily"), ada)
    page = visit("/tiny/", ada, color_scheme="dark")
    expect(page.locator("#daily .you")).to_contain_text(ada.name)
    site.clock.advance(2 * 86_400)
    page.evaluate("document.body.dispatchEvent(new Event('wake'))")
    expect(page.locator("#daily-panel-play")).to_have_text("Start your first attempt")
    page.locator("#daily-all").click()
    expect(page.locator("#deal-hash")).to_be_visible()
    expect(page.locator("#deal-secret")).to_have_count(0)
    page.get_by_role("link", name="The day before").click()
    expect(page.locator("#deal-hash")).to_have_text(table["deal_hash"])
    secret = ada.get(f"tables/{table['id']}/record")["deal"]["secret"]
    expect(page.locator("#deal-secret")).to_have_text(secret)
    assert_accessible(page)


def test_from_the_end_board_to_the_leaderboard_the_profile_and_the_statement(live, visit):
    ada, bob = live.player(), live.player()
    table = play_out(ada.table_for(bob, stake=25), ada, bob)
    points = table["result"]["points"][[seat["name"] for seat in table["seats"]].index(ada.name)]
    page = visit(f"/tables/{table['id']}/", ada)
    expect(page.locator(".points-total")).to_contain_text(f"+{points}")
    assert_accessible(page)

    page.locator(".points-places a").first.click()
    expect(page.locator(".you .ranks-points")).to_have_text(str(points))
    assert_accessible(page)
    page.locator(".you a").click()
    expect(page.locator("#career-tiny [data-figure=games]")).to_have_text("1")
    expect(page.get_by_role("img", name="The rating went from 1000")).to_be_visible()
    expect(page.locator("#recent")).to_contain_text(bob.name)
    assert_accessible(page)

    page.locator("#balance").click()
    before = int(page.locator("#wallet-balance").inner_text())
    page.locator("#wallet-bonus").click()
    expect(page.locator("#wallet-balance")).to_have_text(str(before + 50))
    expect(page.locator(".statement tbody tr").first).to_contain_text("Daily bonus")
    assert_accessible(page)
