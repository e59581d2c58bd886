"""Steering a tournament in a browser, and playing its games by the API."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.player import play_out
from tests.support.processes import wait_until


def organise(page, preset, name, fee=0):
    """Fills in the form, for short games of six cards."""
    page.goto("/tournaments/")
    page.click("#organise")
    page.click(f'#preset-{preset} a[href$="/tiny/"]')
    page.fill("[name=name]", name)
    page.fill("[name=fee]", str(fee))
    page.click(".more-settings summary")
    page.check("[name=option_short]")


def found(page):
    """Sends the form, and returns the tournament's id."""
    page.click("#found")
    return page.locator("[data-tournament]").get_attribute("data-tournament")


def step(page, code):
    expect(page.locator("#organiser-step")).to_have_attribute("data-step", code)


def drafted(page):
    """The entrants' ids by their names, in the order of the seats."""
    script = "(boxes) => boxes.map((box) => [box.parentElement.textContent, box.value])"
    return dict(page.locator("#draft [name=swap]").evaluate_all(script))


def start_round(page, order=""):
    """Pairs, swaps until the names sit in this `order`, and starts."""
    if not page.locator("#draft").count():
        page.click("#do-pair")
    step(page, "start")
    ids = drafted(page)
    seated, token = list(ids), page.input_value("#steer input")
    address = page.locator("#do-swap").get_attribute("formaction") if order else ""
    for place, name in enumerate(order.split()):
        if (other := seated[place]) != name:
            seated[seated.index(name)], seated[place] = other, name
            form = f"csrfmiddlewaretoken={token}&swap={ids[name]}&swap={ids[other]}"
            headers = {"Content-Type": "application/x-www-form-urlencoded"}
            page.request.post(address, data=form, headers=headers, max_redirects=0)
    page.click("#do-start")
    step(page, "games_run")


def table_of(player, tournament):
    """Asking for it counts as being there."""
    return player.get(f"tables/{player.post(f'tournaments/{tournament}/play')['id']}")


def play(tournament, winner, loser, cards):
    """The loser gets these cards, and the winner the rest of the 21 points."""
    table = table_of(winner, tournament)
    table_of(loser, tournament)
    wait_until(lambda: winner.get(f"tables/{table['id']}")["status"] == "running", "the start")

    def choose(now):
        taker = loser if int(now["view"]["card"]) in cards else winner
        return {"do": "keep" if now["seats"][now["you"]]["name"] == taker.name else "give"}

    return play_out(table, winner, loser, choose=choose)


def expect_standings(page, lines):
    expect(page.locator("#standings tbody tr")).to_have_text(lines, use_inner_text=True)


def assert_accessible_in_both_themes(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
