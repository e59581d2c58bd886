"""The table on each screen, with one seat and with five, and its rule page."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from orbit.rules.cards import CARDS
from tests.browser.orbit.checks import Touch, assert_fits, slot, until_ready
from tests.browser.orbit.driver import button
from tests.orbit.helpers import GAME, Table, seat, take
from tests.support.browser import assert_accessible

FIVE = "aqua-c3-d2 broker-3 ferro-c4-dx scientist-1 helios-c2-d2"
TWELVE = f"{FIVE} nox-c2-d4 dockmaster-3 scavenger-3 mercenary-3 trader-nox-1 boss-0 colonist-1"
LONG_CREW = "android-1 boss-0 boss-0 guard-1 guard-1 guard-1 pilot-1 pilot-1 trader-aqua-1"
MISSIONS = " ".join(card.id for card in CARDS.values() if card.type == "mission")


@pytest.mark.parametrize(
    ("screen", "locale", "theme"),
    [("desktop", "de-DE", "light"), ("phone", "de-DE", "dark"), ("landscape", "en-GB", "light")],
)
def test_the_fullest_table_fits_and_bars_nobody(station, screen, locale, theme):
    seats = [seat(12, LONG_CREW), *[seat(12)] * 4]
    position = Table(*seats, bay=TWELVE, missions=MISSIONS, last_round=True, need_mission=True)
    options = {"screen": screen, "locale": locale, "color_scheme": theme}
    page = station(position, mode="computer", **options).page
    until_ready(page)
    assert_fits(page)
    page.click(button("stop"))
    expect(page.locator("[data-takeable]").first).to_be_visible()
    assert_fits(page)
    expect(page.locator('[data-figure="start"]')).to_be_in_viewport(ratio=0.9)
    assert_accessible(page)


# The small print of a card shrinks with its picture; the card info repeats it.
_SMALL_TEXT = """() => [...document.querySelectorAll(".o-table *, .o-stats *")]
  .filter((node) => node.offsetWidth && !node.closest(".o-name, .o-strip, .o-crew .o-price"))
  .filter((node) => [...node.childNodes].some((child) => child.nodeValue?.trim()))
  .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 11)
  .map((node) => node.textContent)"""


@pytest.mark.parametrize("screen", ["phone", "landscape"])
def test_five_seats_on_a_phone_show_the_goal_and_who_has_a_mission(station, screen):
    seats = (
        seat(9, "guard-1", "mission-ark"),
        seat(9),
        seat(9, "", "mission-probe"),
        seat(9),
        seat(9),
    )
    position = Table(*seats, bay=TWELVE, missions="mission-convoy", need_mission=True, turns=20)
    table = station(position, screen=screen, locale="de-DE")
    page = table.page
    table.play(0, "stop")
    for index, freighter in enumerate(card for card in TWELVE.split() if "-c" in card):
        table.play(index, take(freighter))
        if index == 0:
            table.play(0, "pass")
    expect(page.locator(".o-last-moves > span")).to_have_count(4)
    table.play(4, take("scientist-1"))
    expect(page.locator(".o-last-moves > span")).to_have_count(5)

    goal = page.locator(".o-goal")
    expect(goal).to_have_text("Ziel: 12 Siegpunkte und eine Mission")
    expect(goal).to_be_in_viewport(ratio=1)
    assert goal.evaluate("(goal) => goal.scrollWidth <= goal.clientWidth")
    for index in (0, 2):
        expect(page.locator(f'[data-seat="{index}"] [data-figure="mission"]')).to_be_in_viewport(
            ratio=0.99
        )
    expect(page.locator('.o-stats [data-figure="mission"]')).to_have_count(2)
    assert page.evaluate(_SMALL_TEXT) == []
    assert_fits(page)


def test_upright_cards_shrink_from_the_sixth(station):
    position = Table(seat(), seat(), bay=FIVE.rsplit(maxsplit=1)[0], pile="pilot-1 guard-1")
    page = station(position, screen="phone").page
    widths = []
    for count in (4, 5, 6):
        if count > 4:
            page.tap(button("reveal"))
        expect(page.locator(".o-bay .o-slot")).to_have_count(count)
        widths.append(slot(page, "bay", "broker-3").bounding_box()["width"])
    assert widths[0] == widths[1] > widths[2]


def test_a_swipe_moves_the_bay_and_the_crew_and_chooses_nothing(station):
    position = Table(seat(12, LONG_CREW), seat(), bay=TWELVE)
    page = station(position, screen="phone").page
    page.tap(button("stop"))
    expect(page.locator("[data-takeable]").first).to_be_visible()
    for row in ("bay", "crew"):
        cards = page.locator(f".o-{row} .o-slot")
        expect(cards.last).not_to_be_in_viewport()
        finger = Touch(page)
        finger.down(cards.nth(3))
        finger.drag(-280)
        finger.up()
        expect(cards.last).to_be_in_viewport()
    expect(page.locator("[data-selected]")).to_have_count(0)
    assert_fits(page)


@pytest.mark.parametrize(
    ("scenario", "without", "name", "coins"),
    [
        ("normal", [], "Normale Station", "3"),
        ("three_corps", ["aqua", "nox"], "Nur 3 Konzerne", "3"),
        ("no_coins", [], "Start ohne Münzen", "0"),
    ],
)
def test_the_daily_station_names_its_scenario_and_counts_turns(
    station, scenario, without, name, coins
):
    options = {"players": 1, "need_mission": False, "scenario": scenario, "without": without}
    position = Table(seat())
    position.state = replace(GAME.start(options), turns=7)
    page = station(position, screen="phone", locale="de-DE").page
    expect(page.locator(".o-scenario")).to_have_text(name)
    expect(page.locator(".o-turn")).to_have_text("Zug 8 von 50")
    expect(page.locator('.o-panel [data-figure="coins"]')).to_have_text(coins)
    expect(page.locator(".o-lights > *")).to_have_count(5 - len(without))
    assert_fits(page)


def test_the_rule_page_draws_its_tables_from_the_cards(visit):
    page = visit("/orbit/rules/", screen="phone", locale="de-DE")
    rules = page.locator(".o-rules")
    expect(rules).to_contain_text("120 Karten: 50 Frachter, 60 Personen, 6 Missionen und 4 Abgaben")
    expect(rules.get_by_role("row").filter(has_text="Söldnerin")).to_contain_text("2 Laser")
    assert page.evaluate("document.scrollingElement.scrollWidth <= innerWidth")
    assert_accessible(page)
