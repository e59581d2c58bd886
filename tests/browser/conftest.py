"""Chromium, and pages on a live site. A page that throws or breaks the policy fails its test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.tools import programs
from tests.support.browser import SCREENS, watch
from tests.support.needs import need

TIMEOUT_MS = 30_000
UNWANTED = [
    # Each context would start a renderer for the address bar, which costs as much as a page.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI"),
    # Our list replaces Playwright's, which has these.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync", "AimEnabled"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "LensOverlay"),
]
FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={','.join(UNWANTED)}"]

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def browser():
    need("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=programs.find("Chromium"), args=FLAGS)


@pytest.fixture
def page_faults():
    """What went wrong on this test's pages. A test that expects some checks and clears it."""
    return []


@pytest.fixture
def visit(browser, live, page_faults):
    """Opens a path in a browser of its own: `visit("/borgo/", player, screen="phone")`.

    Other keywords are Playwright's, for a new context. With no path, nothing is loaded yet.
    """
    contexts = []

    def open_page(path=None, player=None, *, screen="desktop", site=None, **options):
        url = (player or site or live).url
        options = {"base_url": url, "locale": "en-GB", **SCREENS[screen], **options}
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        watch(context, page_faults)
        if player:
            context.add_cookies([{"name": "sessionid", "value": player.session, "url": url}])
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    if page_faults:
        pytest.fail("\n".join(page_faults), pytrace=False)
