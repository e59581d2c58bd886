"""A visitor goes through every lesson of a game, and is led on to a first game."""

import pytest
from playwright.sync_api import expect

from lobby.contract import games
from tests.browser.lessons.hands import Finger, Keyboard
from tests.browser.table.helpers import assert_no_scrolling
from tests.lessons.helpers import line
from tests.support.browser import assert_accessible_light_and_dark


def play(hand, moves, outcome):
    for move in moves:
        hand.move(move)
    expect(hand.page.locator("#table")).to_have_attribute("data-outcome", outcome)
    expect(hand.page.locator(".bg-task, .o-task")).to_be_hidden()  # There is nothing left to do.
    assert_no_scrolling(hand.page)


def miss_and_return(hand, slug, lesson):
    """Makes a wrong move, and takes it back. Returns the moves that still stand."""
    coach, wrong = hand.page.locator("#coach"), line(slug, lesson.slug, "wrong")
    play(hand, wrong, "wrong")
    expect(coach).to_contain_text("Not quite.")
    assert_accessible_light_and_dark(hand.page)
    hand.press('[data-do="retry"]')
    expect(coach).to_contain_text(str(lesson.hint))
    return wrong[:-1]


@pytest.mark.parametrize("hand", [Finger, Keyboard])
@pytest.mark.parametrize("slug", ["borgo", "orbit"])
def test_a_visitor_does_every_lesson(visit, slug, hand):
    page = visit(f"/lessons/{slug}/", screen=hand.screen, reduced_motion="reduce")
    hand, coach, lessons = hand(page), page.locator("#coach"), games()[slug].lessons
    hand.press("#next-lesson")
    for lesson in lessons:
        expect(coach).to_contain_text(str(lesson.task))
        expect(coach).to_contain_text(str(lesson.rule))
        solution = line(slug, lesson.slug)
        if lesson is lessons[0]:
            standing = miss_and_return(hand, slug, lesson)
            assert solution[: len(standing)] == standing
            solution = solution[len(standing) :]
        play(hand, solution, "right")
        expect(coach).to_contain_text("Sign up to collect")
        if lesson is lessons[-1]:
            assert_accessible_light_and_dark(page)
        hand.press('[data-do="onward"]')

    expect(page.locator("#lessons-progress")).to_have_text("6 of 6 done")
    assert_accessible_light_and_dark(page)
    hand.press(f'[data-play="{slug}"]')
    expect(page.locator("#table")).to_have_attribute("data-status", "running")


def test_a_new_guest_can_do_the_lesson_once_more_but_is_paid_once(visit):
    page = visit("/lessons/borgo/tiles/", screen="landscape", reduced_motion="reduce")
    hand, coach = Finger(page), page.locator("#coach")
    play(hand, line("borgo", "tiles"), "right")
    expect(coach).to_contain_text("Taler")
    hand.press('[data-do="again"]')
    play(hand, line("borgo", "tiles"), "right")
    expect(coach).not_to_contain_text("Taler")
    page.goto("/lessons/borgo/")
    expect(page.locator("#lessons-progress")).to_have_text("1 of 6 done")
    assert_accessible_light_and_dark(page)
