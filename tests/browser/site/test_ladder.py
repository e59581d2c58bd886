"""The ladder's page, a first win on the end board, and the profile."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible

# The player moves as the normal computer does, and Pippo never sets a figure. With this
# secret the player scores a borgo of 30 points.
WIN_AGAINST_PIPPO = """
    from random import Random
    from django.db import transaction
    from lobby.accounts.models import User
    from lobby.tables.actions import opening
    from lobby.tables.core import move_path, offers, setup, state_cache
    from lobby.tables.core.change import changing
    table = setup.draft(setup.Setup("borgo", "computer", {{"osteria": True}}, "easy"))
    table.id, table.secret, rng = offers.new_id(), "09" * 32, Random(1)
    with transaction.atomic():
        opening.create(table, User.objects.get(pk={user}))
        with changing(table.id) as change:
            while not change.table.is_over:
                state, rules = state_cache.state_of(change.table), table.rules
                if change.table.is_computers_turn:
                    move_path.apply(change, rules.least_move(state, rng), "computer")
                else:
                    move_path.apply(change, rules.choose(state, "normal", rng), "person")
    result = table.id
"""


def assert_accessible_in_light_and_dark(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


@pytest.fixture
def winner(live):
    ada = live.player()
    return ada, live.python(WIN_AGAINST_PIPPO.format(user=ada.id))


def test_a_visitor_starts_against_the_first_character_by_touch(visit):
    page = visit("/ladder/orbit/", screen="phone")
    assert_accessible_in_light_and_dark(page)
    page.locator("#ladder-next").tap()
    chip = page.locator(".sh-seat[data-state=computer]")
    expect(chip).to_contain_text("Blip")
    expect(chip.locator(".sh-mark")).to_be_visible()
    expect(chip.locator(".sh-face")).to_have_js_property("complete", True)
    assert chip.locator(".sh-face").evaluate("(face) => face.naturalWidth") > 0


def test_a_guest_who_wins_is_asked_once_to_sign_up(live, visit):
    page = visit("/ladder/borgo/", screen="phone")
    page.locator("#ladder-next").tap()
    guest = page.locator("#page-data").evaluate("(data) => JSON.parse(data.textContent).user")
    page.goto(f"/tables/{live.python(WIN_AGAINST_PIPPO.format(user=guest))}/")
    expect(page.locator("#first-win")).to_be_visible()
    links = page.locator("#end-board").get_by_role("link", name="Sign up")
    expect(links).to_contain_text(["Sign up to collect"])
    assert links.count() == 1


def test_a_first_win_is_told_and_leads_to_the_next_rung_by_keyboard(visit, winner):
    ada, table = winner
    page = visit(f"/tables/{table}/", ada)
    expect(page.locator("#first-win")).to_contain_text("+25 Taler")
    expect(page.locator("#ladder-end [data-badge]")).to_contain_text(["Little Florence"])
    expect(page.locator(".sh-standings .sh-face")).to_have_count(1)
    step = page.locator("#end-board .primary:visible")
    expect(step).to_have_text(["Play against Rosina"])
    assert_accessible_in_light_and_dark(page)
    with page.expect_request("**/ladder/borgo/play/") as sent:
        step.press("Enter")
    assert len(sent.value.post_data_json["share"]) == 64
    expect(page.locator(".sh-seat[data-state=computer]")).to_contain_text("Rosina")

    page.goto(f"/players/{ada.id}/")
    expect(page.locator(f"#feats .is-earned a[href='/tables/{table}/']")).to_have_count(1)
    expect(page.locator("#feats .rival.is-beaten")).to_contain_text(["Pippo"])
    assert_accessible_in_light_and_dark(page)
