"""The site as an installed app, and when something goes wrong."""

from playwright.sync_api import expect

from scripts.tools import programs
from tests.browser.site.helpers import wake
from tests.support.browser import watch


def test_chromium_would_install_the_site(browser, live, tmp_path, page_faults):
    # A context without a profile counts as incognito, where nothing installs.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=programs.find("Chromium"), args=["--disable-gpu"]
    ) as context:
        watch(context, page_faults)
        page = context.pages[0]
        page.goto(live.url)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert tools.send("Page.getAppManifest")["errors"] == []
    assert not page_faults


def test_with_no_connection_a_page_says_so_and_recovers(visit, wire):
    page = visit("/borgo/", site=wire, locale="de-DE")
    page.wait_for_function("() => navigator.serviceWorker.ready")
    wire.cut()
    wake(page)
    expect(page.locator("#unreachable")).to_be_visible()
    wire.mend()
    expect(page.locator("#unreachable")).to_be_hidden()

    wire.cut()
    page.get_by_role("link", name="Speedorbit", exact=True).click()
    expect(page.get_by_role("heading")).to_have_text("Keine Verbindung")
    expect(page.get_by_role("main")).to_have_css("text-align", "center")
    wire.mend()
    page.get_by_role("link", name="Noch einmal versuchen").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Andockring")


def test_a_stale_form_leads_back_to_one_that_works(visit):
    page = visit("/tiny/rules/")
    page.context.clear_cookies()
    page.click("[data-play]")
    expect(page.get_by_role("heading")).to_have_text("This form has gone stale")
    page.get_by_role("link", name="Go back").click()
    page.click("[data-play]")
    page.wait_for_url("**/tables/*/")
