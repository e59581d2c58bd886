"""Every page that is no table: fit for axe-core in light and dark, and no wider than a phone."""

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.site.helpers import address, check_access, expect_alert, fill, press, sign_up
from tests.support.player import play_out

FOR_ANYONE = [
    "/",
    "/borgo/rules/",
    "/orbit/rules/",
    "/imprint/",
    "/privacy/",
    "/accounts/login/",
    "/accounts/inactive/",
    "/accounts/password/reset/",
    "/accounts/password/reset/done/",
    "/accounts/password/reset/key/1-old/",
    "/offline/",
]
FOR_MEMBERS = [
    "/accounts/password/change/",
    "/accounts/email/",
    "/accounts/delete/",
    "/accounts/logout/",
    "/leaderboards/",
    "/leaderboards/borgo/",
    "/daily/orbit/",
]


def check_each(page, *paths, status=200):
    for path in paths:
        assert page.goto(path).status == status, path
        check_access(page)


def test_pages_for_anyone(visit):
    page = visit(locale="de-DE")
    check_each(page, *FOR_ANYONE)
    check_each(page, "/nowhere/", "/tables/nosuch/", status=404)


def test_pages_for_members(live, visit):
    ada, bob = live.player(), live.player()
    play_out(ada.table_for(bob, stake=10), ada, bob)
    page = visit("/leaderboards/tiny/", ada, locale="de-DE")
    check_access(page)
    statement = page.get_attribute("#balance", "href")
    check_each(page, *FOR_MEMBERS, f"/players/{ada.id}/", statement)


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_a_busy_hall_and_its_dialogs(live, visit, game):
    ada, bob, cleo = live.player(), live.player(), live.player()
    ada.open_table(game)
    bob.open_table(game, "people", stake=25)
    bob.table_for(cleo, game=game)
    play_out(ada.table_for(bob), bob, until=lambda now: now["to_move"] != now["you"])
    page = visit(f"/{game}/", ada)
    expect(page.locator(".awaiting")).to_be_visible()
    page.click(".menu summary")
    check_access(page)
    for dialog in ("people", "computer"):
        page.keyboard.press("Escape")
        page.locator(f'[data-opens="{dialog}"]').press("Enter")
        expect(page.locator(f"#{dialog}")).to_be_visible()
        check_access(page)


def test_the_ways_to_a_seat(live, visit):
    host, page = live.player(), visit()
    check_each(page, *(address(host.open_table(mode="people", stake=stake)) for stake in (0, 10)))
    page.goto("/orbit/")
    page.click("#quick-game")
    page.wait_for_url("**/quick/*/")
    check_access(page)
    press(page, "Stop looking")
    page.wait_for_url("/orbit/")
    check_each(page, "/accounts/")


def test_forms_that_have_been_sent(live, visit):
    ada = live.player()
    page = visit("/accounts/signup/")
    sign_up(page, ada.name)
    expect_alert(page, "Somebody has this name already.")
    check_access(page)
    page = visit("/accounts/", ada)
    fill(page, label="my bot")
    press(page, "Make a token")
    expect(page.locator("#new-token")).to_be_visible()
    check_access(page)


def test_the_page_for_a_fault(visit):
    page, html = visit(), render_to_string("500.html")
    page.route("/fault/", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto("/fault/")
    expect(page.get_by_role("heading")).to_have_text("Something fell off the table")
    check_access(page)
