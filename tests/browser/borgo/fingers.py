"""The touches that Playwright has no word for: holding, dragging and pinching."""

STEPS = 4


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def hold(self, point, until):
        """Rests a finger on a point until the locator `until` shows."""
        self._send("touchStart", point)
        until.wait_for()
        self._send("touchEnd")

    def stroke(self, *paths):
        """Each finger goes along its path of points."""
        self._send("touchStart", *(path[0] for path in paths))
        for points in list(zip(*paths, strict=True))[1:]:
            self._send("touchMove", *points)
        self._send("touchEnd")


def line(start, dx, dy):
    x, y = start
    return [(x + dx * step / STEPS, y + dy * step / STEPS) for step in range(STEPS + 1)]
