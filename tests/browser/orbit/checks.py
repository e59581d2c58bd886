"""Parts of the table, gestures that Playwright lacks, and what must hold on every screen."""

from playwright.sync_api import expect

from tests.browser.orbit.driver import READY

_OUT_OF_PLACE = """() => {
  const root = document.scrollingElement;
  const faults = [];
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
  const parts = ".o-window, .o-console, .o-panel, .o-row, .o-ledge, .o-task, .o-button, .o-pile";
  for (const part of document.querySelectorAll(parts)) {
    const box = part.getBoundingClientRect();
    const frame = part.parentElement.closest(".o-window, .o-console, .o-panel, #stage");
    const { left, top, right, bottom } = frame.getBoundingClientRect();
    const room = [box.left - left, box.top - top, right - box.right, bottom - box.bottom];
    if (box.width && Math.min(...room) < -1) faults.push(`sticks out: ${part.className}`);
  }
  for (const target of document.querySelectorAll(".o-table button")) {
    const { width, height } = target.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.9) faults.push(`too small: ${target.className}`);
    if (target.matches(".o-button") && target.scrollWidth > target.clientWidth) {
      faults.push(`overflows: ${target.textContent}`);
    }
  }
  return faults;
}"""


def assert_fits(page):
    """The page does not scroll, each part lies in its frame, and a finger can hit each target."""
    assert page.evaluate(_OUT_OF_PLACE) == []


def until_ready(page):
    expect(page.locator(READY).first).to_be_visible()


def slot(page, row, card):
    return page.locator(f'.o-{row} [data-card="{card}"]').first


def expect_purse(page, **figures):
    for name, value in figures.items():
        expect(page.locator(f'.o-panel [data-figure="{name}"]')).to_have_text(str(value))


def log_lines(page):
    return [" ".join(line.split()) for line in page.locator("#log li").all_text_contents()]


class Touch:
    """A finger that can rest on the screen and drag."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def down(self, locator):
        box = locator.bounding_box()
        self._x, self._y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._send("touchStart", [{"x": self._x, "y": self._y}])

    def drag(self, distance, steps=6):
        for step in range(1, steps + 1):
            self._send("touchMove", [{"x": self._x + distance * step / steps, "y": self._y}])

    def up(self):
        self._send("touchEnd", [])

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
