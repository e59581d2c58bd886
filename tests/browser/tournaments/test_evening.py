"""A club evening: three Swiss rounds and a final, run by an organiser who does not play."""

from playwright.sync_api import expect

from tests.browser.tournaments.helpers import (
    assert_accessible_in_both_themes,
    drafted,
    expect_standings,
    found,
    organise,
    play,
    start_round,
    step,
    table_of,
)

MINUTE = 60
# Round 1: Ada-Bob 15:6, Dee does not come to Cy, Fay resigns to Eve at 0:0.
# Round 2: Ada-Cy 11:10, Bob loses on time to Eve at 0:0, Dee-Fay corrected to 8:13, bye for Gus.
# Round 3: Ada-Eve 14:7, Cy-Gus 18:3, Bob-Fay 16:5, bye for Dee.
# Each line has the place, the name, the prize as it stands, wins, Buchholz and difference.
AFTER_THREE_ROUNDS = [
    "1 Ada 35 Taler 3 4 +17",  # Buchholz 1 + 2 + 2, less the 1
    "2 Cy 21 Taler 2 4 +14",  # 0 + 3 + 1
    "3 Eve 14 Taler 2 4 \N{MINUS SIGN}7",  # 1 + 1 + 3, less a 1
    "4 Bob 1 5 +2",  # 3 + 2 + 1, less the 1
    "5 Fay 1 3 \N{MINUS SIGN}6",  # 2 + 1 + 1, less a 1
    "6 Gus 1 2 \N{MINUS SIGN}15",  # 0 + 0 + 2
    "7 Dee 1 1 \N{MINUS SIGN}5",  # 0 + 1 + 0
]
AFTER_THE_FINAL = [
    "1 Bob 35 Taler 1 5 +2",
    "2 Cy 21 Taler 2 4 +14",
    "3 Ada 14 Taler 3 4 +17",
    "4 Eve 2 4 \N{MINUS SIGN}7",
    *AFTER_THREE_ROUNDS[4:],
]


def test_an_organiser_runs_three_swiss_rounds_and_a_final_for_seven(own_site, visit):
    site = own_site()
    people = [site.player(name) for name in ("Ada", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus")]
    ada, bob, cy, dee, eve, fay, gus = people
    desk = visit(None, site.player("Olga"))
    organise(desk, "evening", "Friday night", fee=10)
    desk.check('[name=final][value="4"]')
    assert_accessible_in_both_themes(desk)
    event = found(desk)
    path = f"/tournaments/{event}/"
    step(desk, "too_few")

    cys = visit(path, cy, screen="phone")
    cys.get_by_role("button", name="Join for 10 Taler").tap()
    expect(cys.locator("#player-step")).to_have_attribute("data-step", "wait_for_start")
    for player in (ada, bob, dee, eve, fay):
        player.post(f"tournaments/{event}/join")
    expect(desk.locator(".entrants li")).to_have_count(6)
    eves, fays = visit("/leaderboards/", eve), visit("/tiny/", fay, screen="phone")

    swap_by_hand(desk)
    start_round(desk, "Ada Bob Cy Dee Eve Fay")
    play(event, ada, bob, {6})
    resign(fays, eves)
    wait_in_vain(cys, site)

    enter_late(visit(path, gus, screen="landscape"), desk)
    cys.goto(f"/tables/{cy.open_table()['id']}/")
    start_round(desk, "Ada Cy Bob Eve Dee Fay Gus")
    expect(cys.locator('[data-notice="call"]')).to_contain_text("Friday night: your table is ready")
    cys.locator('[data-do="call"]').tap()
    expect(cys.locator("#waiting-title")).to_have_text("Round 2 · Table 1")
    play(event, ada, cy, {4, 6})
    play(event, dee, fay, {3, 6})
    eves.click('[data-do="next-round"]')
    table_of(bob, event)
    expect(eves.locator("#table")).to_have_attribute("data-status", "running")
    expect(eves.locator("#caption")).to_have_text("Round 2 · Friday night")
    expect(desk.locator("#games .game").nth(1)).to_have_attribute("data-state", "running")
    site.clock.advance(10 * MINUTE + 5)
    expect(eves.locator("#end-title")).to_have_text("You win!")
    expect(desk.locator("#games .side", has_text="Bob")).to_contain_text("out of time")
    eves.click('[data-do="tournament"]')
    correct(desk)
    expect(eves.locator("#corrections")).to_contain_text("12 : 9, won by Dee → 8 : 13, won by Fay")
    expect(eves.locator("#corrections q")).to_have_text("Fay’s <field> was not counted")

    start_round(desk, "Ada Eve Cy Gus Bob Fay Dee")
    play(event, ada, eve, {1, 6})
    play(event, cy, gus, {3})
    play(event, bob, fay, {5})
    expect_standings(eves, AFTER_THREE_ROUNDS)
    for view in ("rounds/1/", "leaving/"):
        cys.goto(path + view)
        assert_accessible_in_both_themes(cys)

    start_round(desk)
    expect(eves.locator("#bracket .side bdi")).to_have_text(["Ada", "Bob", "Cy", "Eve"])
    assert_accessible_in_both_themes(eves)
    play(event, bob, ada, {2})
    play(event, cy, eve, {2})
    start_round(desk)
    play(event, bob, cy, {4})
    desk.click("#do-close")

    cys.goto(path)
    expect_standings(cys, AFTER_THE_FINAL)
    expect(cys.locator("#podium li")).to_have_text(["Bob", "Cy", "Ada"])
    expect(cys.locator("#player-step")).to_contain_text("Your prize of 21 Taler has been paid.")
    assert_accessible_in_both_themes(cys)
    assert [player.get("me")["taler"] for player in people] == [504, 525, 511, 490, 490, 490, 490]


def swap_by_hand(desk):
    step(desk, "pair")
    desk.click("#do-pair")
    step(desk, "start")
    (first, one), *between, (last, other) = drafted(desk).items()
    desk.check(f"#swap-{one}")
    desk.check(f"#swap-{other}")
    assert_accessible_in_both_themes(desk)
    desk.click("#do-swap")
    expect(desk.locator("#draft bdi")).to_have_text([last, *dict(between), first])


def resign(fays, eves):
    expect(fays.locator(".call")).to_contain_text("Friday night: your table is ready")
    assert_accessible_in_both_themes(fays)
    fays.locator(".call").tap()
    eves.click(".call")
    expect(fays.locator("#table")).to_have_attribute("data-status", "running")
    fays.locator("#menu-button").tap()
    fays.locator('[data-tool="resign"]').tap()
    fays.locator("dialog[open]").get_by_role("button", name="Resign").tap()
    expect(eves.locator("#end-title")).to_have_text("You win!")
    fays.close()


def wait_in_vain(cys, site):
    cys.locator("#do-play").tap()
    expect(cys.locator("#waiting-hint")).to_contain_text("Waiting for Dee. Whoever is missing at")
    assert_accessible_in_both_themes(cys)
    site.clock.advance(5 * MINUTE + 1)
    expect(cys.locator("#end-title")).to_have_text("You win by forfeit")
    expect(cys.locator("#end-board")).to_contain_text("Not there: Dee.")


def enter_late(page, desk):
    page.get_by_role("button", name="Ask to enter for 10 Taler").tap()
    desk.locator(".asking", has_text="Gus").get_by_role("button", name="Admit").click()
    expect(page.locator("#player-step")).to_have_attribute("data-step", "wait_for_round")
    page.close()


def correct(desk):
    desk.get_by_role("link", name="End or correct the game at table 3").click()
    desk.fill("[name=score_0]", "8")
    desk.fill("[name=score_1]", "13")
    desk.fill("[name=reason]", "Fay’s <field> was not counted")
    assert_accessible_in_both_themes(desk)
    desk.click("#save-result")
