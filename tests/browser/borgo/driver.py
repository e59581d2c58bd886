"""Plays Speedborgo on a page as a person does. It reads no text, so any language will do."""

from playwright.sync_api import expect

YOUR_TURN = '#table[data-can-act="true"]'


def control(page, name):
    return page.locator(f'[data-borgo="{name}"]')


def press(locator, touch=False):
    if touch:
        locator.tap()
    else:
        locator.click()


def await_turn(page):
    """Whether the player has a move to make; False once the game is over."""
    page.wait_for_selector(f"{YOUR_TURN}, #end-board:visible")
    return page.locator(YOUR_TURN).count() == 1


def shown_seq(page):
    return page.get_attribute("#table", "data-seq")


def await_played(page, seq):
    expect(page.locator("#table")).not_to_have_attribute("data-seq", seq)


def make_move(page, touch=False, figure=False):
    """Waits for the turn, lays the tile in the last frame, and waits until that is played."""
    page.wait_for_selector(YOUR_TURN)
    seq = shown_seq(page)
    # Notices float over the top of the landscape, so the lowest frame is the one never covered.
    press(page.locator(".bg-frame").last, touch)
    if figure and control(page, "figure").count():
        press(control(page, "figure").first, touch)
    press(control(page, "lay"), touch)
    await_played(page, seq)


def play_to_the_end(page, touch=False):
    """Plays on to the end board, with a figure every third move, and counts the moves."""
    moves = 0
    while await_turn(page):
        make_move(page, touch, figure=moves % 3 == 0)
        moves += 1
    return moves
