"""A visitor misses the puzzle of the day, solves it, and goes on to practise a theme."""

import re

import pytest
from playwright.sync_api import expect

from lobby.contract import games
from tests.browser.lessons.hands import Finger, Keyboard
from tests.browser.table.helpers import assert_no_scrolling
from tests.puzzles.helpers import shipped_with_states
from tests.support.browser import assert_accessible

PIN_THE_DAY = """
    from lobby.contract import games
    from lobby.puzzles import daily
    chosen = daily.todays(games()[slug])
    chosen.puzzle_id = puzzle_id
    chosen.save()
"""


def assert_accessible_light_and_dark(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


def pin_the_day(site, slug):
    """To an early position, without a mission to pay for. Gives a wrong move and the solution."""
    puzzles = (puzzle for puzzle, _state in shipped_with_states(slug))
    plain = (each for each in puzzles if not any("give" in m for m, _ in each.verdict.chances))
    puzzle = min(plain, key=lambda each: len(each.position.moves))
    site.python(PIN_THE_DAY, slug=slug, puzzle_id=puzzle.position.id(games()[slug]))
    return puzzle.verdict.chances[-1][0], puzzle.verdict.solutions[0]


def expect_phase(page, phase):
    expect(page.locator("#table")).to_have_attribute("data-puzzle", phase)


@pytest.mark.parametrize(
    ("slug", "hand"),
    [("borgo", Finger), ("orbit", Keyboard), ("borgo", Keyboard), ("orbit", Finger)],
)
def test_a_visitor_solves_the_puzzle_of_the_day(live, visit, slug, hand):
    wrong, right = pin_the_day(live, slug)
    page = visit(f"/puzzles/{slug}/", screen=hand.screen)
    hand, coach = hand(page), page.locator("#coach")
    hand.press("#today")
    expect_phase(page, "open")
    expect(coach).to_contain_text("Solving it earns 5 Taler")
    assert "sessionid" not in [cookie["name"] for cookie in page.context.cookies()]

    hand.move(wrong)
    expect_phase(page, "wrong")
    expect(coach).to_contain_text(re.compile(r"\d+ in 100, against \d+ for the solution"))
    assert_no_scrolling(page)
    assert_accessible_light_and_dark(page)
    hand.press('[data-do="retry"]')
    expect_phase(page, "open")

    hand.move(right)
    expect_phase(page, "solved")
    expect(coach).to_contain_text("You have earned 5 Taler")
    if hand.screen == "phone":
        hand.press('[data-do="details"]')
    expect(page.locator(".pz-card:visible").last).to_contain_text("made by the program")
    assert_accessible_light_and_dark(page)

    page.goto(f"/puzzles/{slug}/")
    expect(page.locator(".pz-today")).to_contain_text("Solved.")
    expect(page.locator(".pz-recent .is-down")).to_have_count(1)
    assert_accessible_light_and_dark(page)
    theme = page.locator(".pz-themes h3").first.inner_text().strip()
    hand.press(".pz-themes a")
    expect(page.locator("#caption")).to_contain_text(theme)


def test_the_solution_is_played_on_the_table_and_a_lost_answer_is_reported(live, visit):
    wrong, _right = pin_the_day(live, "borgo")
    page = visit("/puzzles/borgo/today/", screen="landscape")
    hand = Finger(page)
    page.route("**/answer/", lambda route: route.abort(), times=1)
    hand.move(wrong)
    expect(page.get_by_text("That did not work").first).to_be_visible()
    expect_phase(page, "open")
    page.reload()
    hand.move(wrong)
    expect_phase(page, "wrong")
    hand.press('[data-do="solution"]')
    expect_phase(page, "shown")
    assert_no_scrolling(page)
    first = page.url
    hand.press('[data-do="next"]')
    expect(page).not_to_have_url(first)
    expect_phase(page, "open")
