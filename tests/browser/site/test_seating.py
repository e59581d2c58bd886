"""Invitations and the quick game."""

import re

from playwright.sync_api import expect

from tests.browser.site.helpers import address, at_table, expect_alert, fresh, press, sign_up
from tests.support.processes import wait_until


def names(host, table):
    return [seat["name"] for seat in host.get(f"tables/{table['id']}")["seats"]]


def test_with_no_stake_a_name_is_enough(live, visit):
    host, name = live.player(), fresh("Björn")
    table = host.open_table("borgo", "people")
    page = visit(address(table), screen="phone")
    expect(page.get_by_role("heading")).to_have_text(f"{host.name} invites you to Speedborgo")
    page.get_by_label("Name").fill(host.name.upper())
    press(page, "Sit down")
    expect_alert(page, "Somebody has this name already.")
    page.get_by_label("Name").fill(name)
    press(page, "Sit down")
    at_table(page, "waiting")
    assert names(host, table) == [host.name, name]


def test_an_invitation_for_a_stake_survives_signing_up(live, visit):
    host, name = live.player(), fresh("Cleo")
    table = host.open_table("orbit", "people", stake=25)
    page = visit(address(table))
    expect(page.locator(".chip.stake")).to_have_text("25 Taler")
    press(page, "Log in and sit down")
    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    sign_up(page, host.name)
    expect_alert(page, "Somebody has this name already.")
    sign_up(page, name)
    assert at_table(page, "waiting") == table["id"]
    assert names(host, table) == [host.name, name]
    page.goto("/")
    expect(page.locator("#balance")).to_contain_text("475")


def test_two_who_ask_for_a_quick_game_meet_at_one_table(visit):
    first, second = visit("/tiny/"), visit("/tiny/", screen="phone")
    first.click("#quick-game")
    expect(first.get_by_role("heading", name="Looking for someone")).to_be_visible()
    second.tap("#quick-game")
    assert at_table(second, "running") == at_table(first, "running")


def test_after_twenty_seconds_the_quick_game_offers_computers(visit):
    page = visit("/tiny/")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.click("#quick-game")
    page.wait_for_url("**/quick/*/")
    wait = int(page.get_attribute("#quick", "data-offer-in"))
    assert 0 < wait <= 20_000
    page.clock.fast_forward(wait - 1)
    expect(page.locator("#computers")).to_be_hidden()
    page.clock.resume()
    press(page, "Play against the computer")
    at_table(page, "running")
    expect(page.locator("#table")).to_have_attribute("data-mode", "computer")


def test_a_search_that_is_stopped_leads_every_tab_back_to_the_hall(visit):
    page = visit("/tiny/")
    page.click("#quick-game")
    page.wait_for_url("**/quick/*/")
    tab = page.context.new_page()
    tab.goto(page.url)
    press(page, "Stop looking")
    for each in (page, tab):
        expect(each).to_have_url("/tiny/")


def test_going_back_ends_a_search_and_no_stranger_starts_its_game(live, visit):
    ada, stranger = live.player(), live.player()
    page = visit("/tiny/", ada)
    page.click("#quick-game")
    page.wait_for_url("**/quick/*/")
    (table_id,) = ada.get("tables")
    search = page.url
    page.go_back()
    assert stranger.post(f"tables/{table_id}/join")["status"] == "waiting"
    wait_until(lambda: not ada.get("tables"), "the search to end")
    assert stranger.post(f"tables/{table_id}/leave")["status"] == "aborted"
    page.goto(search)
    expect(page.get_by_text("Your search has ended.")).to_be_visible()


def test_logged_out_watching_takes_no_account_and_times_are_the_devices(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob)
    page = visit("/tiny/", timezone_id="Asia/Kathmandu")
    page.click(f"#to-{table['id']}")
    press(page, "Watch")
    assert at_table(page, "running") == table["id"]
    page.goto("/daily/tiny/")
    # Berlin's 02:00, in summer and in winter.
    expect(page.locator(".daily-proof")).to_contain_text(re.compile(r"closes: \w+, 0[56]:45\."))
