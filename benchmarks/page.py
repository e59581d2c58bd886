"""How fast a table's page loads in Chromium, at first and again: `python -m benchmarks.page`.

The time runs from the navigation until the page shows a running game. The figures are medians.
"""

import argparse
import statistics
import time

from playwright.sync_api import Page, sync_playwright

from benchmarks.driver import meters, report, sites
from benchmarks.driver.match import GAMES
from scripts.tools import programs
from tests.support.site import Site

WATCH = """
performance.setResourceTimingBufferSize(1000);
new MutationObserver(() => {
  if (document.querySelector('#table[data-status="running"]')) window.shownAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-status"] });
"""
TRANSFERS = """() => performance.getEntries().map((entry) => entry.transferSize).filter(Boolean)"""
LOADS = ("first", "reload")


def load(site: Site, page: Page, url: str) -> tuple[float, ...]:
    """Milliseconds, requests that reached the server, kilobytes, and the server's milliseconds."""
    before = meters.cpu_of_site(site)
    page.reload() if page.url == url else page.goto(url)
    page.wait_for_function("() => window.shownAt")
    time.sleep(0.3)  # for what the page asks once it is shown
    cpu = (meters.cpu_of_site(site) - before).total()
    sizes = page.evaluate(TRANSFERS)
    return page.evaluate("window.shownAt"), len(sizes), sum(sizes) / 1000, 1000 * cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5, help="to each game, in a new browser")
    given = parser.parse_args()

    rows = []
    with sites.real_site("embedded") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.find("Chromium"))
        player = site.player()
        for game, name in GAMES.items():
            url, visits = f"{site.url}/tables/{player.open_table(game)['id']}/", []
            for _ in range(given.visits):
                with browser.new_context() as context:
                    context.add_cookies(
                        [{"name": "sessionid", "value": player.session, "url": site.url}]
                    )
                    context.add_init_script(WATCH)
                    page = context.new_page()
                    visits.append([load(site, page, url) for _ in LOADS])
            for kind, loads in zip(LOADS, zip(*visits, strict=True), strict=True):
                medians = [round(statistics.median(each)) for each in zip(*loads, strict=True)]
                rows.append([name, kind, *medians])
    report.show("A table's page", ["", "load", "ms", "requests", "KB", "server's CPU ms"], rows)


if __name__ == "__main__":
    main()
