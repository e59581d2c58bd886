"""Frames a second while a full Speedborgo landscape is dragged: `python -m benchmarks.pan`.

Two players are at the last of 80 tiles, with the aids on. Chromium gets real mouse or touch input
120 times a second and draws without a GPU. Only frames in which the landscape moved are counted.
It exits with 1 if a case is under 50 frames a second.
"""

import asyncio
import math
import sys
import time
from itertools import pairwise
from typing import Any

from playwright.async_api import Browser, CDPSession, async_playwright

from scripts.tools import programs
from tests.browser.borgo import scenes
from tests.browser.borgo.driver import YOUR_TURN
from tests.support.browser import SCREENS
from tests.support.player import Player
from tests.support.site import Site

TARGET_FPS = 50
SECONDS = 5
INPUTS_A_SECOND = 120
ZOOM_STEPS = {"whole": 0, "zoomed in": 3}
PIXEL_RATIOS = {"desktop": 1, "phone": 2}

RECORD_FRAMES = """() => {
  const pan = document.querySelector(".bg-pan");
  let last = pan.style.transform;
  window.moved = [];
  requestAnimationFrame(function frame(now) {
    if (pan.style.transform !== last) moved.push(now);
    last = pan.style.transform;
    requestAnimationFrame(frame);
  });
}"""


async def point(session: CDPSession, touch: bool, phase: int, x: float, y: float) -> None:
    """Phase 0 presses, 1 moves and 2 lets go."""
    event: dict[str, Any]
    if touch:
        kind = ("touchStart", "touchMove", "touchEnd")[phase]
        event = {"type": kind, "touchPoints": [{"x": x, "y": y}] if phase < 2 else []}
        await session.send("Input.dispatchTouchEvent", event)
    else:
        kind = ("mousePressed", "mouseMoved", "mouseReleased")[phase]
        event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": int(phase < 2)}
        await session.send("Input.dispatchMouseEvent", event)


async def drag_in_circles(session: CDPSession, touch: bool, box: dict[str, float]) -> None:
    """A hand does not wait for the page, so no event waits for the one before."""
    radius = min(box["width"], box["height"]) / 3
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await point(session, touch, 0, x + radius, y)
    started = time.monotonic()
    async with asyncio.TaskGroup() as events:
        while (elapsed := time.monotonic() - started) < SECONDS:
            angle = elapsed * math.pi
            at = x + radius * math.cos(angle), y + radius * math.sin(angle)
            events.create_task(point(session, touch, 1, *at))
            await asyncio.sleep(1 / INPUTS_A_SECOND)
    await point(session, touch, 2, x, y)


async def frame_times(
    browser: Browser, player: Player, table: str, screen: str, zoom_steps: int
) -> list[float]:
    """When each frame of a drag began, in milliseconds."""
    context = await browser.new_context(**SCREENS[screen], device_scale_factor=PIXEL_RATIOS[screen])
    await context.add_cookies([{"name": "sessionid", "value": player.session, "url": player.url}])
    page = await context.new_page()
    await page.goto(f"{player.url}/tables/{table}/")
    await page.wait_for_selector(YOUR_TURN)
    for _ in range(zoom_steps):
        await page.click('[data-borgo="zoom-in"]')
    await asyncio.sleep(1)  # as a player looks before they drag
    await page.evaluate(RECORD_FRAMES)
    box = await page.locator(".bg-land").bounding_box()
    await drag_in_circles(await context.new_cdp_session(page), screen != "desktop", box)
    times: list[float] = await page.evaluate("moved")
    await context.close()
    return times


async def measure(player: Player, table: str) -> float:
    """Prints each case, and returns the lowest rate."""
    rates = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=programs.find("Chromium"), args=["--disable-gpu"]
        )
        print(f"Chromium {browser.version}, {SECONDS} s a case")
        for screen in PIXEL_RATIOS:
            for name, steps in ZOOM_STEPS.items():
                times = await frame_times(browser, player, table, screen, steps)
                gaps = [after - before for before, after in pairwise(times)]
                rates.append(1000 * len(gaps) / sum(gaps))
                case = f"{screen}, {name}"
                print(f"{case:20} {rates[-1]:5.1f} frames a second, longest {max(gaps):3.0f} ms")
    return min(rates)


def main() -> int:
    story = scenes.story_until(
        lambda story: story.view["left"] == 0 and not story.view["over"],
        level="normal",
        osteria=True,
    )
    with Site() as site:
        player = site.player()
        print(f"{len(story.view['tiles'])} tiles and {len(story.view['figures'])} figures")
        lowest = asyncio.run(measure(player, scenes.set_table(site, story, player)))
    return int(lowest < TARGET_FPS)


if __name__ == "__main__":
    sys.exit(main())
