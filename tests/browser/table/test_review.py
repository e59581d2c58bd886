"""The master's review on the replay page, with the tiny game's exact master."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.helpers import address, control, expect_state
from tests.support.browser import assert_accessible_light_and_dark
from tests.support.player import play_out
from tests.tiny.rules import GIVE


@pytest.fixture
def site(own_site):
    return own_site(TINY_MASTER="on")


def squandered(player):
    """The player starts, and gives every card away. Whatever the first is, that is a mistake."""
    while (table := player.open_table(options={"players": 2, "short": True}))["you"] != 0:
        player.post(f"tables/{table['id']}/leave")
    play_out(table, player, choose=lambda _: GIVE)
    return table


def test_a_review_is_read_on_a_phone_and_a_mistake_is_learnt_from(site, visit):
    ada = site.player("Ada")
    table = squandered(ada)
    page = visit(f"{address(table)}replay/#review", ada, screen="phone")
    expect(page.locator(".rv-sentence")).to_contain_text("Ada lost")
    expect(page.locator("#chances polyline")).to_have_count(2)
    expect(page.locator('[data-part="end"] b')).to_have_text("0%")
    expect_state(page, move=6)
    assert "#" not in page.url
    assert_accessible_light_and_dark(page)

    finding, bar = page.locator(".rv-finding").first, page.locator("#move-bar")
    number = int(finding.get_attribute("data-number"))
    finding.tap()
    expect_state(page, move=number - 1, drawer="closed")
    expect(finding).to_have_attribute("aria-current", "true")
    expect(bar.locator("p")).to_contain_text("Keep. The card is worth")
    bar.get_by_role("button", name="Played").tap()
    expect(bar.locator("p")).to_contain_text("Give. The card is worth")
    control(page, "right").tap()
    expect(bar.locator("p")).to_contain_text(re.compile(r"Ada: (Blunder|Mistake|Inaccuracy) \(−"))
    assert_accessible_light_and_dark(page)

    page.locator("#drawer-toggle").tap()
    control(page, "learn").tap()
    coach = page.locator("#coach")
    expect(coach).to_contain_text("Find a better move.")
    total = int(page.locator(".rv-number").inner_text().split("/")[1])
    page.get_by_role("button", name="Give").tap()
    expect(coach).to_contain_text("That was the move in the game.")
    assert_accessible_light_and_dark(page)
    control(page, "again").tap()
    page.get_by_role("button", name="Keep").tap()
    expect(coach).to_contain_text("The best move! Keep.")
    for _ in range(total - 1):
        control(page, "next").tap()
        control(page, "solution").tap()
        expect(coach).to_contain_text("Best move")
    control(page, "next").tap()
    expect(coach).to_contain_text(f"a good move in 1 of {total} position")
    control(page, "stop").tap()
    control(page, "last").tap()
    expect_state(page, move=6)
    expect(page.locator(".tiny-card")).to_have_text("–")

    page = visit(f"{address(table)}replay/", site.player())
    page.locator(".rv-seat", has_text="Ada").click()
    expect(page.locator(".rv-sentence")).to_contain_text("Ada lost")
