"""What a visitor does on the site's pages, in English."""

import uuid

from playwright.sync_api import expect

from tests.support.browser import SCREENS, assert_accessible
from tests.support.site import PASSWORD

NEW_PASSWORD = "cypress hill 7"


def fresh(name):
    """A name that no other test on the shared site has taken."""
    return f"{name} {uuid.uuid4().hex[:5]}x"


def press(page, name):
    page.get_by_role("main").get_by_role("button", name=name, exact=True).click()


def fill(page, **values):
    for name, value in values.items():
        page.locator(f'main [name="{name}"]').fill(value)


def sign_up(page, name, **more):
    fill(page, username=name, password1=PASSWORD, **more)
    press(page, "Sign up")


def log_in(page, name, password=PASSWORD):
    fill(page, login=name, password=password)
    press(page, "Log in")


def log_out(page):
    page.locator(".menu summary").click()
    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_text("You are logged out.")).to_be_visible()


def expect_logged_in(page, name):
    expect(page.locator(".menu-name")).to_have_text(name)


def expect_alert(page, words):
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text(words)


def address(table):
    return f"/tables/{table['id']}/"


def at_table(page, status):
    """Waits until the page is connected to a table with this status, and returns its id."""
    expect(page.locator("#table")).to_have_attribute("data-online", "true")
    expect(page.locator("#table")).to_have_attribute("data-status", status)
    return page.url.split("/")[-2]


def wake(page):
    """Has the page's live parts ask now, as they do when the network comes back."""
    page.evaluate("dispatchEvent(new Event('online'))")


def check_access(page):
    """Light on a desktop, and dark on a phone."""
    for scheme, screen in (("light", "desktop"), ("dark", "phone")):
        page.set_viewport_size(SCREENS[screen]["viewport"])
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
