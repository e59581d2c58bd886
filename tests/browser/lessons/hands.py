"""Makes a given move at either game's table, with a finger or with the keyboard alone."""

from playwright.sync_api import expect

from tests.browser.borgo.driver import YOUR_TURN
from tests.browser.orbit import driver as orbit

MOST_KEYS = 60


class Finger:
    screen = "phone"
    at_orbit = orbit.Finger

    def __init__(self, page):
        self.page = page

    def press(self, selector):
        self.page.locator(selector).first.tap()

    def move(self, move):
        self.page.wait_for_selector(YOUR_TURN)
        if "do" in move:
            self._choose(move)
        else:
            self._lay(move)

    def _choose(self, move):
        hand = self.at_orbit(self.page)
        expect(self.page.locator(orbit.READY).first).to_be_attached()
        if move["do"] == "take":
            hand.take(move["card"])
        elif move["do"] == "mission":
            hand.do_mission()
        else:
            self.page.wait_for_selector(f'{orbit.button(move["do"])}[aria-disabled="false"]')
            hand.press(orbit.button(move["do"]))

    def _lay(self, move):
        self.press(_frame(move))
        self._turn(move, lambda: self.press('[data-borgo="turn-right"]'))
        if move["figure"] is not None:
            self.press(f'.bg-spot[data-area="{move["figure"]}"]')
        self.press('[data-borgo="lay"]')

    def _turn(self, move, turn):
        for _ in range(4):
            if self.page.get_attribute(".bg-trial", "data-place") == "{x},{y},{rot}".format(**move):
                return
            turn()
        raise AssertionError(f"The tile does not turn into {move}.")


class Keyboard(Finger):
    screen = "desktop"
    at_orbit = orbit.Keyboard

    def press(self, selector):
        self._walk("Tab", selector)
        self.page.keyboard.press("Enter")

    def _lay(self, move):
        keys = self.page.keyboard
        self._walk("Tab", ".bg-frame")
        self._walk("ArrowRight", _frame(move))
        keys.press("Enter")
        self._turn(move, lambda: keys.press("r"))
        if move["figure"] is not None:
            spots = self.page.locator(".bg-spot").evaluate_all(
                "all => all.map(a => a.dataset.area)"
            )
            keys.press(str(spots.index(str(move["figure"])) + 1))
        keys.press("l")

    def _walk(self, key, selector):
        self.page.wait_for_selector(selector)
        for _ in range(MOST_KEYS):
            if self.page.evaluate("(it) => document.activeElement.matches(it)", selector):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} does not reach {selector}.")


def _frame(move):
    return f'.bg-frame[data-cell="{move["x"]},{move["y"]}"]'
