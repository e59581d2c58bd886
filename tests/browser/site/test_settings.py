import json
from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.site.helpers import address, at_table, expect_alert, fill, fresh, press
from tests.support.site import PASSWORD


def test_a_token_is_made_copied_and_revoked(live, visit):
    ada = live.player()
    page = visit("/accounts/", ada, permissions=["clipboard-read", "clipboard-write"])
    fill(page, label="<i>my bot</i>")
    press(page, "Make a token")
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    bot = replace(ada, token=page.evaluate("navigator.clipboard.readText()"))
    assert bot.get("me")["name"] == ada.name
    page.reload()
    assert bot.token not in page.content()
    row = page.locator("#tokens li", has_text="<i>my bot</i>")
    row.get_by_role("button", name="Revoke").click()
    expect(row).to_have_count(0)
    assert bot.request("GET", "me").status_code == 401


def test_making_a_token_after_the_login_has_ended_leads_to_the_login_and_back(live, visit):
    ada = live.player()
    page = visit("/accounts/", ada)
    page.context.clear_cookies(name="sessionid")
    fill(page, label="mine")
    press(page, "Make a token")
    expect(page.get_by_role("main")).to_contain_text("Your login has ended")
    fill(page, login=ada.name, password=PASSWORD)
    press(page, "Log in")
    expect(page.get_by_role("button", name="Make a token")).to_be_visible()


def test_an_account_marked_as_a_bot_is_offered_no_stake(live, visit):
    page = visit("/accounts/", live.player())
    press(page, "Mark as a bot")
    expect(page.locator("#bot")).to_contain_text("This account is a bot")
    page.goto("/tiny/")
    page.get_by_role("button", name="Open a table").click()
    expect(page.locator('#people-stake [value="10"]')).to_be_disabled()


def test_your_data_comes_as_a_file(live, visit):
    ada = live.player(fresh("Käthe"))
    table = ada.open_table("borgo")
    page = visit("/accounts/", ada)
    with page.expect_download() as download:
        press(page, "Download")
    data = json.loads(download.value.path().read_bytes())
    assert (data["account"]["name"], data["taler"]["balance"]) == (ada.name, 500)
    assert [each["id"] for each in data["tables"]] == [table["id"]]


def test_deleting_an_account_leaves_the_others_game_and_pays_their_pot(live, visit):
    ada, bob = live.player(fresh("Leaving")), live.player()
    others = visit(address(ada.table_for(bob, stake=25)), bob)
    expect(others.locator("#seats")).to_contain_text(ada.name)
    page = visit("/accounts/", ada)
    page.get_by_role("link", name="Delete account").click()
    fill(page, password="a guess")
    press(page, "Delete my account for good")
    expect_alert(page, "This is not your password.")
    fill(page, password=PASSWORD)
    press(page, "Delete my account for good")
    expect(page.get_by_role("main")).to_contain_text("Your account is deleted.")
    expect(others.locator("#seats")).not_to_contain_text(ada.name)
    at_table(others, "running")
    assert bob.get("me")["taler"] == 525


def test_language_and_theme_are_remembered(visit):
    def is_dark():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0]) < 128

    page = visit("/borgo/", color_scheme="dark")
    assert is_dark()
    page.get_by_role("button", name="Light").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.get_by_role("button", name="Deutsch").click()
    expect(page.get_by_role("button", name="Schnelles Spiel")).to_be_visible()
    page.goto("/orbit/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Andockring")
    assert not is_dark()
