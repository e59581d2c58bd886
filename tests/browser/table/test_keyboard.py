"""The shell by keyboard alone, from the waiting room to the replay."""

from playwright.sync_api import expect

from tests.browser.table.helpers import expect_state, play_to_win, sit, until_turn_of

MOST_TABS = 40


def press(page, selector):
    """Tabs to the control, which must show its focus, and presses Enter."""
    expect(page.locator(selector).first).to_be_visible()
    for _ in range(MOST_TABS):
        if page.locator(f"{selector}:focus-visible").count():
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard does not reach {selector}.")


def test_every_step_of_a_table_can_be_taken_by_keyboard_and_is_announced(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.open_table(mode="people", options={"players": 2}, clock=None)
    page = sit(visit, bob, table)
    announcer = page.locator("#announcer")
    press(page, '[data-do="join"]')
    expect(announcer).to_contain_text(f"{bob.name} sat down.")
    ada.post(f"tables/{table['id']}/start")
    until_turn_of(bob, table, ada)
    expect(announcer).to_contain_text("Your turn")
    press(page, '.tiny [value="keep"]')
    expect(announcer).to_contain_text(f"{bob.name} gets")

    press(page, '[data-tool="menu"]')
    press(page, '[data-tool="leave"]')
    expect(page.get_by_role("button", name="Stay")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator('[data-tool="menu"]')).to_be_focused()

    play_to_win(table, ada, bob)
    expect(page.locator("#end-title")).to_be_focused()
    press(page, '[data-do="replay"]')
    expect_state(page, move=12)
    page.keyboard.press("Home")
    expect_state(page, move=0)
    page.keyboard.press("End")
    expect(announcer).to_contain_text("Move 12 of 12")
