"""An evening at home: a name that is not localhost, and so no secure context."""

import pytest
from playwright.sync_api import expect

from scripts.tools import programs
from tests.browser.conftest import FLAGS
from tests.browser.table.helpers import address, control, expect_state, keep, notice
from tests.support.browser import watch
from tests.support.player import play_out

HOST = "tisch.test"


@pytest.fixture
def page_at_home(browser, page_faults):
    at_home = browser.browser_type.launch(
        executable_path=programs.find("Chromium"),
        args=[*FLAGS, "--no-proxy-server", f"--host-resolver-rules=MAP {HOST} 127.0.0.1"],
    )
    context = at_home.new_context(locale="en-GB")
    watch(context, page_faults)
    yield context.new_page()
    at_home.close()
    assert not page_faults


def test_login_socket_copying_and_the_check_work_on_plain_http(own_site, page_at_home):
    site, page = own_site(SPEEDTISCH_HOSTS=HOST), page_at_home
    url = site.url.replace("127.0.0.1", HOST)
    ada, bob = site.player(), site.player()
    table = ada.open_table(mode="people", options={"players": 2})
    page.goto(f"{url}/accounts/login/?next={address(table)}")
    assert not page.evaluate("isSecureContext")
    page.locator("[name=login]").fill(bob.name)
    page.locator("[name=password]").fill(bob.password)
    page.keyboard.press("Enter")

    page.locator("#copy-invitation").click()
    expect(notice(page, "toast")).to_have_text("The link is copied.")
    page.locator("#chat-input").press("ControlOrMeta+V")
    expect(page.locator("#chat-input")).to_have_value(url + address(table))

    control(page, "join").click()
    expect(page.locator("#waiting-hint")).to_have_text("The host starts the game.")
    seat = ada.post(f"tables/{table['id']}/start")["you"]
    seq = play_out(table, ada, until=lambda now: now["to_move"] != seat)["seq"]
    keep(page)
    expect_state(page, seq=seq + 1)

    play_out(table, ada, bob)
    control(page, "replay").click()
    control(page, "verify").click()
    expect(page.locator("#verdict")).to_contain_text("The server recomputed all 12 draws.")
    expect(page.locator("#verdict")).to_contain_text("this is the server’s own word")
