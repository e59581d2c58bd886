"""A socket lasts no longer than the login or token that opened it."""

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.browser.site.helpers import (
    NEW_PASSWORD,
    address,
    at_table,
    expect_alert,
    expect_logged_in,
    fill,
    log_in,
    log_out,
    press,
)
from tests.support.player import receive
from tests.support.site import PASSWORD


@pytest.fixture
def ada(live):
    return live.player()


@pytest.fixture
def table(ada):
    return ada.open_table()


@pytest.fixture
def playing(visit, ada, table):
    """Ada's tab at the table."""
    page = visit(address(table), ada)
    at_table(page, "running")
    return page


def beside(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


def expect_shut_out(page):
    expect(page.locator("#notices")).to_contain_text("You are no longer logged in.")
    expect(page.locator("#table")).to_have_attribute("data-online", "false")


def test_logging_out_closes_the_other_tabs_socket(playing):
    log_out(beside(playing, "/"))
    expect_shut_out(playing)


def test_a_new_password_shuts_out_other_devices_but_not_this_one(visit, ada, table, playing):
    phone = visit(address(table))
    log_in(phone, ada.name)
    at_table(phone, "running")
    tab = beside(playing, "/accounts/password/change/")
    fill(tab, oldpassword=PASSWORD, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    with playing.expect_websocket():
        press(tab, "Change password")
    expect_logged_in(tab, ada.name)
    expect_shut_out(phone)
    at_table(playing, "running")


def test_revoking_a_token_closes_its_socket(ada, table, playing):
    with ada.socket(table["id"]) as socket:
        receive(socket, "hello")
        press(beside(playing, "/accounts/"), "Revoke")
        with pytest.raises(ConnectionClosed):
            receive(socket, "nothing of this kind")
    with ada.socket(table["id"]) as socket:
        assert receive(socket, "error")["error"] == "unauthorized"
    at_table(playing, "running")


def test_a_ban_closes_sockets_and_the_door(live, visit, ada, playing):
    operator = live.player(is_staff=True, is_superuser=True)
    visit(f"/admin/accounts/user/{ada.id}/do/ban/", operator).click("#content [type=submit]")
    expect_shut_out(playing)
    playing.reload()
    log_in(playing, ada.name)
    expect_alert(playing, "This account is banned.")
