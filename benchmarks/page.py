"""From the click on the front page to a running table, on a phone's line: `-m benchmarks.page`.

Each visit is a new guest's, in German, with an empty cache, on a phone's screen. The line has a
round trip of 150 ms, 1.6 Mbit/s down and 750 kbit/s up, and carries the socket too. The click
comes 2 s after the front page has loaded, or at once. The time runs until the frame after the one
that shows the running game. The figures are medians.
"""

import argparse
import statistics
import sys
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks.driver import report, sites
from benchmarks.driver.match import GAMES
from benchmarks.driver.slow_line import SlowLine
from scripts.tools import programs
from tests.support.site import Site

ROUND_TRIP, DOWN, UP = 0.150, 1_600_000, 750_000
READING_MS = 2000
TARGET_MS = 2000

WATCH = """
addEventListener("load", () => {
  const button = document.querySelector('[data-play="%s"]');
  if (button) setTimeout(() => { sessionStorage.clickedAt = Date.now(); button.click(); }, %d);
});
new MutationObserver(() => {
  if (!document.querySelector('#table[data-status="running"]')) return;
  requestAnimationFrame(() => setTimeout(() => {
    window.took ??= Date.now() - sessionStorage.clickedAt;
  }));
}).observe(document, { subtree: true, attributeFilter: ["data-status"] });
"""
REQUESTS = "() => performance.getEntries().filter((entry) => entry.transferSize).length"


class Visit(NamedTuple):
    ms: float
    requests: float  # of the table's page, that reached the server
    kilobytes: float  # received, with the front page


def visit(browser: Browser, site: Site, game: str, reading_ms: int) -> Visit:
    with (
        SlowLine(urlsplit(site.url).port or 80, ROUND_TRIP, DOWN, UP) as line,
        browser.new_context(
            locale="de-DE", viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True
        ) as context,
    ):
        context.add_init_script(WATCH % (game, reading_ms))
        page = context.new_page()
        page.goto(line.url, wait_until="commit")
        page.wait_for_url("**/tables/*/", wait_until="commit")
        took = page.wait_for_function("() => window.took", polling=100).json_value()
        page.wait_for_load_state("networkidle")
        return Visit(took, page.evaluate(REQUESTS), line.down.carried / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", "--visits", type=int, default=1, help="visits for each figure")
    runs = parser.parse_args().runs

    rows, slowest = [], {READING_MS: 0, 0: 0}
    with sites.real_site("embedded") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.find("Chromium"))
        for game, name in GAMES.items():
            visit(browser, site, game, 0)  # not counted: the server has yet to load its templates
            for reading_ms in slowest:
                visits = [visit(browser, site, game, reading_ms) for _ in range(runs)]
                medians = [round(statistics.median(each)) for each in zip(*visits, strict=True)]
                slowest[reading_ms] = max(slowest[reading_ms], medians[0])
                rows.append([name, _when(reading_ms), *medians])
    report.show("From the click to a table", ["", "click", "ms", "requests", "KB in all"], rows)
    for reading_ms, ms in slowest.items():
        print(
            f"Under {TARGET_MS} ms, clicking {_when(reading_ms)}: {report.verdict(ms < TARGET_MS)}"
        )
    sys.exit(slowest[READING_MS] >= TARGET_MS)


def _when(reading_ms: int) -> str:
    return f"after {reading_ms / 1000:g} s" if reading_ms else "at once"


if __name__ == "__main__":
    main()
