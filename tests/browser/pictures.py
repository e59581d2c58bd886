"""Takes the README's pictures: `.venv/bin/python -m tests.browser.pictures [NAME…]`."""

import base64
import sys

from playwright.sync_api import sync_playwright

from scripts.tools import programs
from tests.browser.borgo import scenes
from tests.browser.borgo.driver import YOUR_TURN, control
from tests.browser.conftest import FLAGS
from tests.browser.orbit.rehearsal import plain_move
from tests.support.browser import NO_TOURS, SCREENS
from tests.support.player import play_out
from tests.support.processes import ROOT, wait_until
from tests.support.site import Site

FOLDER = ROOT / "docs" / "pictures"
QUALITY = 70
SETTLES_MS = 2500
SIDE_BY_SIDE = """<body style="margin: 0; display: flex; gap: 24px">
<img height="900" src="data:image/png;base64,{}">
<img height="900" src="data:image/png;base64,{}">"""


def shot(browser, player, path, screen, prepare):
    options = {**SCREENS[screen], "device_scale_factor": 2 if screen == "phone" else 1}
    with browser.new_context(locale="en-GB", **options) as context:
        context.add_cookies([{"name": "sessionid", "value": player.session, "url": player.url}])
        context.add_init_script(NO_TOURS)
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(player.url + path)
        prepare(page)
        page.wait_for_timeout(SETTLES_MS)
        return base64.b64encode(page.screenshot()).decode()


def save(browser, name, desktop, phone):
    with browser.new_context(viewport={"width": 1880, "height": 900}) as context:
        page = context.new_page()
        page.set_content(SIDE_BY_SIDE.format(desktop, phone))
        # Playwright's own screenshots cannot be WebP.
        options = {"format": "webp", "quality": QUALITY}
        picture = context.new_cdp_session(page).send("Page.captureScreenshot", options)
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def on_both_screens(browser, player, table_id, prepare):
    path = f"/tables/{table_id}/"
    return [shot(browser, player, path, screen, prepare) for screen in ("desktop", "phone")]


def await_turn(page):
    page.wait_for_selector(YOUR_TURN)


def ask_for_advice(page):
    await_turn(page)
    control(page, "advice").click()
    page.wait_for_selector(".bg-trial")


def speedborgo(browser, site, ada):
    def fills_a_wide_screen(story):
        return len(story.moves) >= 33 and len({y for _, y, _, _ in story.view["tiles"]}) <= 7

    story = scenes.story_until(fills_a_wide_screen, level="normal", players=3, osteria=True)
    table_id = scenes.set_table(site, story, ada, level="normal")
    return on_both_screens(browser, ada, table_id, ask_for_advice)


def speedorbit(browser, site, ada):
    def is_tense(table):
        view = table["view"]
        return table["seq"] > 90 and table["legal"] and "stop" in view["can"] and view["bay"][2:]

    table = {"status": None}
    while table["status"] != "running":
        table = ada.open_table("orbit", level="normal", options={"players": 3})
        table = play_out(table, ada, choose=lambda now: plain_move(now["view"]), until=is_tense)
    return on_both_screens(browser, ada, table["id"], await_turn)


def review(browser, site, ada):
    table_id = scenes.set_table(site, scenes.finished(level="normal"), ada, level="normal")
    path = f"/tables/{table_id}/"
    ada.submit(f"{path}chances/")

    def finished():
        found = ada.page(f"{path}chances/?since=999").json()["review"]
        return found["status"] == "finished" and found

    found = wait_until(finished, "the review", seconds=600, pause=1)
    path += f"replay/?move={found['seats'][0]['findings'][0]}#review"
    return [
        shot(
            browser, ada, path, "desktop", lambda page: page.wait_for_selector("#table[data-move]")
        ),
        shot(browser, ada, "/borgo/", "phone", lambda page: page.wait_for_load_state()),
    ]


def main():
    with (
        Site(DJANGO_SETTINGS_MODULE="speedtisch.settings") as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=programs.find("Chromium"), args=FLAGS)
        ada = site.player("Ada")
        for scene in (review, speedborgo, speedorbit):
            if scene.__name__ in sys.argv[1:] or not sys.argv[1:]:
                save(browser, scene.__name__, *scene(browser, site, ada))


if __name__ == "__main__":
    main()
