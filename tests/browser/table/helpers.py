"""Sitting at a table in a browser, and a connection that a test can cut."""

import json

from playwright.sync_api import expect

from tests.support.player import play_out
from tests.tiny.rules import GIVE, KEEP

API_PRESENCE = 60  # seconds for which a request about a table counts as being there


def address(table):
    return f"/tables/{table['id']}/"


def current(player, table):
    return player.get(f"tables/{table['id']}")


def sit(visit, player, table, **options):
    """The player's page at the table, once it is connected."""
    page = visit(address(table), player, **options)
    expect_state(page, online="true")
    return page


def expect_state(page, **state):
    for name, value in state.items():
        attribute = f"data-{name.replace('_', '-')}"
        expect(page.locator("#table")).to_have_attribute(attribute, str(value))


def notice(page, name):
    return page.locator(f'[data-notice="{name}"]')


def control(scope, name):
    return scope.locator(f'[data-do="{name}"]')


def chip(page, seat):
    return page.locator(f'.sh-seat[data-seat="{seat}"]')


def seconds_on(page, seat):
    minutes, seconds = chip(page, seat).get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def use_tool(page, name):
    tool = page.locator(f'[data-tool="{name}"]')
    if not tool.is_visible():
        page.locator('[data-tool="menu"]').click()
    tool.click()


def keep(page):
    """Makes a move of the tiny game."""
    page.get_by_role("button", name="Keep").click()


def until_turn_of(player, table, *others):
    """Plays the others' moves until the player is due, and returns the table as they see it."""
    seat = current(player, table)["you"]
    play_out(table, *others or [player], until=lambda now: now["to_move"] == seat)
    return current(player, table)


def in_turn_order(table, *players):
    return sorted(players, key=lambda player: current(player, table)["you"])


def play_to_win(table, winner, *losers):
    """Ends a table of the tiny game: the winner keeps every card, and is given the others'."""
    seat = current(winner, table)["you"]
    return play_out(table, winner, *losers, choose=lambda now: KEEP if now["you"] == seat else GIVE)


def pass_time(site, seconds, *pages):
    """Moves the site's clock on. The pages ask for the time, as after a change of network."""
    site.clock.advance(seconds)
    for page in pages:
        page.evaluate("() => dispatchEvent(new Event('online'))")


def assert_no_scrolling(page):
    overflow = page.evaluate("""() => {
      const boxes = [...document.querySelectorAll(
        ".sh-tool, .sh-seat, #stage, #drawer-toggle, .sh-sheet, .sh-notice, #transport > *")];
      const root = document.scrollingElement;
      const outside = boxes.filter((each) => {
        const box = each.getBoundingClientRect();
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      }).map((each) => each.outerHTML.slice(0, 80));
      return [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight, outside];
    }""")
    assert overflow == [0, 0, []]


class Wire:
    """Stands between a page and the server. Make it before the page is loaded."""

    def __init__(self, page):
        self.is_cut = False
        self.sent = []
        self.loses_outgoing = self.loses_incoming = lambda message: False
        self._ends = []
        self._dead = []
        page.route_web_socket("**/ws/tables/**", self._connect)

    def _connect(self, browser):
        if self.is_cut:
            browser.close(code=4000)
            return
        server = browser.connect_to_server()
        self._ends += [browser, server]

        def outgoing(text):
            self.sent.append(json.loads(text))
            if browser not in self._dead and not self.loses_outgoing(self.sent[-1]):
                server.send(text)

        def incoming(text):
            if browser not in self._dead and not self.loses_incoming(json.loads(text)):
                browser.send(text)

        browser.on_message(outgoing)
        server.on_message(incoming)

    def cut(self):
        self.is_cut = True
        while self._ends:
            self._ends.pop().close(code=4000)

    def go_dead(self):
        """The sockets that are open look it, but carry nothing any more. New ones work."""
        self._dead += self._ends

    def mend(self):
        self.is_cut = False
        self.loses_outgoing = self.loses_incoming = lambda message: False


def sit_on_wire(visit, player, table, script=None, **options):
    page = visit(None, player, **options)
    if script:
        page.add_init_script(script)
    wire = Wire(page)
    page.goto(address(table))
    expect_state(page, online="true")
    return page, wire


def open_strong_review(page):
    """Asks by its route, since a replay page with a master only shows one that is stored."""
    token = page.locator("#table").get_attribute("data-csrf")
    url = page.url.partition("replay/")[0] + "review/"
    assert page.request.post(url, headers={"X-CSRFToken": token}).ok
    page.reload()
