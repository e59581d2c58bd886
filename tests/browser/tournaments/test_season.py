"""A season: a round robin of slow games over weeks, whose rounds start by themselves."""

from playwright.sync_api import expect

from tests.browser.tournaments.helpers import (
    assert_accessible_in_both_themes,
    expect_standings,
    found,
    organise,
    start_round,
    step,
    table_of,
)

DAY = 24 * 3600
CARDS = 6


def play_for_six_days(site, season, people):
    """A move a day at every table. The name that sorts first gets every card."""
    tables = {table_of(player, season)["id"]: player for player in people.values()}
    for _ in range(CARDS):
        site.clock.advance(DAY)
        for table, player in tables.items():
            now = player.get(f"tables/{table}")
            names = [seat["name"] for seat in now["seats"]]
            mover = names[now["to_move"]]
            move = {"do": "keep" if mover == min(names) else "give"}
            people[mover].post(f"tables/{table}/moves", seq=now["seq"], move=move)


def test_a_round_robin_runs_over_three_weeks(own_site, visit):
    site = own_site()
    people = {name: site.player(name) for name in ("Dee", "Cy", "Bob", "Ada")}
    page = visit(None, people["Ada"], screen="phone")
    organise(page, "season", "Winter league")
    season = found(page)
    for name in ("Dee", "Cy", "Bob"):
        people[name].post(f"tournaments/{season}/join")
    page.locator("#do-join").tap()
    expect(page.locator(".entrants li")).to_have_count(4)
    start_round(page)

    for number in (1, 2, 3):
        expect(page.locator("#progress")).to_have_text(f"Round {number} of 3")
        expect(page.locator("#player-step")).to_contain_text(f"Round {number}: you play")
        play_for_six_days(site, season, people)
        step(page, "pair" if number < 3 else "close")
        expect(page.locator("#organiser-step")).to_contain_text("by itself")
        site.clock.advance(DAY + 1)

    expect(page.locator("#progress")).to_have_text("Decided")
    minus = "\N{MINUS SIGN}"
    expect_standings(
        page, ["1 Ada 3 +63", "2 Bob 2 +21", f"3 Cy 1 {minus}21", f"4 Dee 0 {minus}63"]
    )
    page.locator("#to-cross").tap()
    expect(page.locator("#cross tbody tr").nth(1).locator("td")).to_have_text(
        ["0", "", "1", "1", "2", "2"]
    )
    assert_accessible_in_both_themes(page)

    page.goto(f"/players/{people['Ada'].id}/")
    expect(page.locator("#trophies li")).to_contain_text("Winter league")
    expect(page.locator("#trophies img")).to_have_attribute("alt", "Place 1")
    assert_accessible_in_both_themes(page)
