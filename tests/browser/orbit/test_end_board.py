"""The end board shows the winner's crew and offers its picture. The log shows turns and cards."""

from playwright.sync_api import expect

from tests.orbit.helpers import Table, seat
from tests.support.browser import SCREENS


def test_the_winners_crew_stands_beside_the_end_board_and_can_be_saved(station):
    crew = "boss-0 guard-1 guard-1 pilot-1 pilot-1"
    position = Table(seat(0), seat(9, crew), bay="boss-0", active=1, last_round=True, turns=5)
    table = station(position)
    page = table.page
    table.play(1, "stop")
    table.play(1, "pass")
    cards = page.locator(".o-finale .o-card")
    expect(cards).to_have_count(5)
    expect(page.locator(".o-finale figcaption")).to_contain_text(table.name(1))
    for screen in SCREENS.values():
        page.set_viewport_size(screen["viewport"])
        for card in cards.all():
            expect(card).to_be_in_viewport(ratio=0.99)
            card.hover(trial=True)  # which fails if something covers it
    page.get_by_role("button", name="Picture of the game").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_the_log_heads_each_turn_and_shows_the_card_that_was_taken(station):
    table = station(Table(seat(0), seat(3), bay="nox-c4-dx", active=1).play("stop"))
    table.play(1, {"do": "take", "card": "nox-c4-dx"})
    log = table.page.locator("#log")
    expect(log.locator("li", has_text="takes").locator('[data-theme-of="nox"]')).to_be_visible()
    expect(log.locator(".is-heading")).to_contain_text(f": {table.name(0)}.")
