"""The site in Firefox and in WebKit. One test a browser, since starting it costs the most."""

import pytest

from tests.browser.engines.engine import SECONDS
from tests.support.processes import wait_until

PUBLIC_PAGES = ["/", "/accounts/signup/", "/accounts/login/", "/borgo/rules/", "/orbit/rules/"]
MEMBERS_PAGES = ["/borgo/", "/orbit/", "/daily/orbit/", "/leaderboards/", "/taler/", "/accounts/"]
YOUR_TURN = '#table[data-can-act="true"]'
READY = '.o-console [data-move][aria-disabled="false"]'
_LOOK = """() => ({
  loaded: performance.getEntriesByType("navigation")[0].name,
  heading: Boolean(document.querySelector("h1")),
  coloured: getComputedStyle(document.body).backgroundColor !== "rgba(0, 0, 0, 0)",
  calledOld: document.querySelector(".old-browser").offsetHeight > 0,
})"""


def assert_no_script_error(engine):
    errors = engine.run("() => takeScriptErrors()")
    assert not errors, "\n".join(errors)


def open_page(engine, url):
    engine.goto(url)
    assert engine.run(_LOOK) == {
        "loaded": url,
        "heading": True,
        "coloured": True,
        "calledOld": False,
    }
    assert_no_script_error(engine)


def lay_a_tile(engine):
    engine.click(".bg-frame")
    engine.click('[data-borgo="lay"]')


def dock_or_trade(engine):
    """Takes a card if it can, and otherwise stops as soon as it may."""
    engine.wait_for(READY)
    engine.click(".o-bay [data-takeable]" if engine.has(".o-bay [data-takeable]") else READY)


def play(engine, make_move, count):
    def shown():
        return engine.run('() => document.querySelector("#table").dataset.seq')

    for _ in range(count):
        engine.wait_for(YOUR_TURN)
        before = shown()
        make_move(engine)
        wait_until(lambda before=before: shown() != before, "the move to be played", SECONDS)
    assert_no_script_error(engine)


def assert_banks_are_the_servers(engine, player, table):
    """Seat 0 is to move, so its bank runs while the other stands."""
    engine.wait_for('[data-seat="0"][data-clock="running"]')
    before = player.get(f"tables/{table}")["banks"]
    faces = engine.run('() => [...document.querySelectorAll(".sh-clock")].map((e) => e.innerText)')
    after = player.get(f"tables/{table}")["banks"]
    minutes, seconds = map(int, faces[0].split(":"))
    assert after[0] / 1000 - 1 <= 60 * minutes + seconds <= before[0] / 1000 + 2
    assert faces[1] == "3:00"


def test_pages_open_both_games_play_and_a_table_reconnects(engine, own_site):
    site = own_site(DJANGO_SETTINGS_MODULE="tests.browser.engines.settings")
    ada = site.player()
    # What follows is worth nothing unless an error would have been seen.
    engine.goto(f"{site.url}/?planted")
    # A browser reports a rejection some time after the page has loaded.
    is_noted = "() => sessionStorage.scriptErrors?.includes('planted rejection')"
    wait_until(lambda: engine.run(is_noted), "the planted rejection", SECONDS)
    with pytest.raises(AssertionError, match="planted error") as failure:
        assert_no_script_error(engine)
    assert "planted rejection" in str(failure.value)

    for path in PUBLIC_PAGES:
        open_page(engine, site.url + path)
    engine.run("(session) => { document.cookie = `sessionid=${session}; path=/`; }", ada.session)
    for path in MEMBERS_PAGES:
        open_page(engine, site.url + path)

    match = ada.table_for(site.player(), game="borgo", bank={"minutes": 3}, first="host")["id"]
    open_page(engine, f"{site.url}/tables/{match}/")
    assert_banks_are_the_servers(engine, ada, match)
    ada.post(f"tables/{match}/resign")
    engine.click("#end-board [data-do=picture]")
    engine.wait_for(".sh-keepsake img[src^='data:image/png']")
    assert_no_script_error(engine)

    for game, make_move, count in (("borgo", lay_a_tile, 3), ("orbit", dock_or_trade, 6)):
        table = ada.open_table(game, level="easy")["id"]
        open_page(engine, f"{site.url}/tables/{table}/")
        play(engine, make_move, count)

    def press_through_a_restart(engine):
        """The table is drawn again under the pointer, and the press must still count."""
        with engine.pressing(READY):
            site.stop()
            engine.wait_for('#table[data-online="false"]')
            site.start()
            engine.wait_for('#table[data-online="true"]')
            engine.wait_for(READY)

    play(engine, press_through_a_restart, 1)
    play(engine, dock_or_trade, 2)

    assert not engine.run('() => document.querySelector("#menu").offsetHeight')
    engine.click('[data-tool="menu"]')
    engine.click('[data-tool="leave"]')
    engine.click('dialog [data-do="confirm"]')
    wait_until(lambda: ada.get(f"tables/{table}")["status"] != "running", "the game to end")
    open_page(engine, f"{site.url}/tables/{table}/replay/")
    engine.wait_for(".o-table")
    assert_no_script_error(engine)
