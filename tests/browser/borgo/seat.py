"""A player's page at a table in a known position, with what the tests read off it."""

import json

from playwright.sync_api import expect

from tests.browser.borgo.driver import YOUR_TURN, control, shown_seq

_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Seat:
    def __init__(self, page, player, table):
        self.page, self.player, self.table = page, player, table
        self.trial = page.locator(".bg-trial")
        self.ghost = page.locator(".bg-ghost")
        self.task = page.locator(".bg-task")
        self.info = page.locator("#info")
        self.sent = []
        page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def _note(self, text):
        self.sent.append(json.loads(text))

    @property
    def moves_sent(self):
        return [message["move"] for message in self.sent if message["t"] == "move"]

    def on_server(self):
        return self.player.get(f"tables/{self.table}")

    def control(self, name):
        return control(self.page, name)

    def frame(self, x, y):
        return self.page.locator(f'.bg-frame[data-cell="{x},{y}"]')

    def spot(self, area):
        return self.trial.locator(f'.bg-spot[data-area="{area}"]')

    def expect_trial(self, x, y, rot):
        expect(self.trial).to_be_visible()
        expect(self.trial).to_have_attribute("data-place", f"{x},{y},{rot}")

    def await_next_turn(self, seq):
        self.page.wait_for_selector(f'{YOUR_TURN}:not([data-seq="{seq}"])')

    def lay(self):
        """Presses "Lay", and waits until it is the player's turn again."""
        seq = shown_seq(self.page)
        self.control("lay").click()
        self.await_next_turn(seq)

    def start_tile(self):
        """The starting tile's box on the screen, which tells where the camera is."""
        self.page.evaluate(_TWO_FRAMES)
        return self.page.locator(".bg-walker").bounding_box()

    def point(self, x, y):
        """Where a point of the landscape, in tiles, is on the screen."""
        box = self.start_tile()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def shows_all(self, tiles):
        board, start = self.page.locator(".bg-land").bounding_box(), self.start_tile()
        size = start["width"]
        return all(
            0 <= start["x"] + x * size - board["x"] <= board["width"] - size
            and 0 <= start["y"] + y * size - board["y"] <= board["height"] - size
            for x, y, *_ in tiles
        )
