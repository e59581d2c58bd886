"""From the front page through a guest's first game, to the next step on its end board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.borgo.driver import YOUR_TURN
from tests.browser.lessons.hands import Finger, Keyboard
from tests.support.browser import assert_accessible_light_and_dark
from tests.support.player import Player, play_out

NEXT_LESSONS = {"borgo": "farmers", "orbit": "luck"}
_TOKEN = """
from lobby.accounts import tokens
from lobby.accounts.models import User

result = tokens.issue(User.objects.get(pk=pk), "test")
"""


def scoring_nothing(table):
    """So that the game is surely lost."""
    shy = (move for move in table["legal"] if move.get("do") in ("stop", "pass"))
    return next(shy, table["legal"][0])


def sit_down(live, visit, slug, hand):
    page = visit("/", screen=hand.screen, reduced_motion="reduce")
    hand = hand(page)
    hand.press(f'[data-play="{slug}"]')
    page.wait_for_selector(YOUR_TURN)
    data = page.evaluate("JSON.parse(document.getElementById('page-data').textContent)")
    guest = Player(live.url, "", "", data["user"], live.python(_TOKEN, pk=data["user"]), "")
    table = guest.get(f"tables/{data['id']}")
    assert [seat["computer"] for seat in table["seats"] if seat["computer"]] == ["easy"]
    assert not table["view"].get("farmers")
    return hand, guest, table


def move_by_hand(hand, guest, table):
    """Returns the table when it is the guest's turn again, or over."""
    hand.move(scoring_nothing(table))
    hand.page.wait_for_selector(f'{YOUR_TURN}:not([data-seq="{table["seq"]}"]), #end-board')
    return guest.get(f"tables/{table['id']}")


def take_the_next_step(hand, slug):
    expect(hand.page.locator('[data-do="next-step"]')).to_contain_text("Lesson: ")
    expect(hand.page.locator("#end-board .button.primary:visible")).to_have_count(1)
    assert_accessible_light_and_dark(hand.page)
    hand.press('[data-do="next-step"]')
    expect(hand.page).to_have_url(re.compile(f"/lessons/{slug}/{NEXT_LESSONS[slug]}/$"))


@pytest.mark.parametrize(("slug", "hand"), [("borgo", Finger), ("orbit", Keyboard)])
def test_a_first_game_leads_to_a_lesson(live, visit, slug, hand):
    hand, guest, table = sit_down(live, visit, slug, hand)
    table = move_by_hand(hand, guest, table)
    hand.page.goto("about:blank")  # It would show each of the moves that follow.
    play_out(table, guest, choose=scoring_nothing)
    hand.page.goto(f"/tables/{table['id']}/")
    take_the_next_step(hand, slug)


@pytest.mark.parametrize("hand", [Finger, Keyboard])
@pytest.mark.parametrize("slug", NEXT_LESSONS)
def test_a_whole_first_game_by_hand(live, visit, slug, hand):
    hand, guest, table = sit_down(live, visit, slug, hand)
    while table["status"] == "running":
        table = move_by_hand(hand, guest, table)
    take_the_next_step(hand, slug)


@pytest.mark.parametrize(("farmers", "steps"), [(False, 4), (True, 5)])
def test_the_tour_is_short_names_farmers_if_on_and_leads_to_the_lessons(
    live, visit, farmers, steps
):
    ada = live.player()
    table = ada.open_table("borgo", level="easy", options={"farmers": farmers})
    page = visit(f"/tables/{table['id']}/", ada, screen="phone", reduced_motion="reduce")
    page.locator('[data-notice="tour"] [data-do="tour"]').tap()
    texts = [page.inner_text("#tour-text")]
    while not (link := page.locator('#tour [data-do="lessons"]')).is_visible():
        page.locator('#tour [data-do="next"]').tap()
        texts.append(page.inner_text("#tour-text"))
    assert len(texts) == steps
    assert ("farmers" in " ".join(texts)) == farmers
    link.tap()
    expect(page.locator("#lessons-progress")).to_have_text("0 of 6 done")
