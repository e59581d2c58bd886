"""A page whose traffic is swallowed says so, keeps its clock still, and loses no time."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.table.helpers import address, expect_state, in_turn_order, keep, notice
from tests.live.helpers import synced, until
from tests.support.relay import Relay

# Notes each reading of the clock, and how long after the last message the warning came.
RECORD = """
window.seen = {readings: [], warnedAfter: null};
let lastHeard = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    if (!url.includes("/tables/")) return;
    this.addEventListener("message", () => { lastHeard = performance.now(); });
  }
};
new MutationObserver(() => {
  const text = document.querySelector('[data-seat="0"] .sh-clock:not([hidden])')?.textContent;
  if (text && text !== seen.readings.at(-1)) seen.readings.push(text);
  if (document.querySelector('[data-notice="offline"]')) {
    seen.warnedAfter ??= performance.now() - lastHeard;
  }
}).observe(document, {subtree: true, childList: true, characterData: true});
"""


def seconds_with_grace(reading):
    if reading.startswith("+"):
        return int(reading)
    minutes, seconds = reading.split(":")
    return 60 * int(minutes) + int(seconds) + 10


def test_a_silent_drop_is_told_within_ten_seconds_and_the_clock_never_jumps_back(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=120)
    mover, _ = in_turn_order(table, ada, bob)
    with Relay(urlsplit(live.url).port) as relay:
        page = visit(None, mover)
        page.add_init_script(RECORD)
        page.goto(relay.in_front_of(live.url) + address(table))
        expect_state(page, can_act="true")
        live.clock.advance(120)
        page.evaluate("() => dispatchEvent(new Event('online'))")
        expect(notice(page, "grace")).to_be_visible()

        relay.swallow()
        expect(notice(page, "offline")).to_be_visible()
        with live.player().socket(table["id"]) as gallery:
            if not synced(gallery)["stopped"]:
                until(gallery, lambda message: message["table"]["stopped"])
        live.clock.advance(600)
        relay.restore()
        expect_state(page, can_act="true", seq=table["seq"])
        seen = page.evaluate("seen")
        keep(page)
        expect_state(page, seq=table["seq"] + 1)

    left = [seconds_with_grace(reading) for reading in seen["readings"]]
    assert left == sorted(left, reverse=True)
    assert left[-1] > 1
    assert seen["warnedAfter"] < 10_000
    expect(notice(page, "timeout")).to_have_count(0)
