"""The table at the tempo that people see."""

from playwright.sync_api import expect

from tests.browser.orbit.checks import expect_purse, log_lines, until_ready
from tests.browser.orbit.driver import button
from tests.orbit.helpers import Table, seat

_WATCH = """() => {
  window.seen = { banners: [], announced: [], flights: 0, voices: 0 };
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.matches?.(".o-ghost")) seen.flights += 1;
      if (node.parentElement?.id === "announcer") {
        seen.announced.push(node.textContent.replaceAll(/\\s/g, " "));
      }
      const title = node.matches?.(".o-banner") && node.querySelector("strong").textContent;
      if (title) seen.banners.push(title);
    }
  }).observe(document.body, { childList: true, subtree: true });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    seen.voices += 1;
    start.call(this, when);
  };
}"""


def test_a_mission_a_reshuffle_a_levy_and_a_jam_are_shown_logged_and_heard(station, unhurried):
    position = Table(
        seat(13), seat(3, "scavenger-1"), bay="ferro-c1-d1", pile="mission-ark", turns=2
    )
    cards = "mission-ark levy-vp ferro-c4-dx"
    table = station(position, coming=cards, site=unhurried)
    page, you, rival = table.page, table.name(0), table.name(1)
    page.evaluate(_WATCH)
    for _ in cards.split():
        until_ready(page)
        page.click(button("reveal"))
    expect(page.locator(".o-task")).to_have_text(f"{rival} is docking.")

    seen = page.evaluate("seen")
    assert seen["banners"] == ["New mission", "Reshuffle", "Levy", "Jam!"]
    assert seen["flights"] > 3
    assert seen["voices"] > 3
    assert log_lines(page)[1:] == [
        f"{you} reveals Ark.",
        "New mission: Ark.",
        "The discard is shuffled into a new pile of 117 cards.",
        f"{you} reveals Levy (fewest victory points).",
        f"Levy! Half the coins go: {you} \N{MINUS SIGN}6. For fewest victory points: {you} +1.",
        f"{you} reveals Ferro freighter.",
        f"Jam! A second Ferro freighter ends the turn of {you}.",
        f"Scavenger: {rival} gets 1 coin for the jam.",
        f"Turn 4: {rival}.",
    ]
    for line in log_lines(page)[1:]:
        assert line in seen["announced"]
    expect_purse(page, coins=8)
    expect(page.locator(".o-ghost, .o-banner")).to_have_count(0)
