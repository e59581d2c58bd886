"""Two friends play one deal a day apart."""

from playwright.sync_api import expect

from tests.browser.borgo import driver as borgo
from tests.support.browser import NO_TOURS, assert_accessible
from tests.support.player import play_out

DAY = 86400
BEFRIEND = """
from lobby import clock
from lobby.accounts.models import Friendship
Friendship.objects.create(asker_id=one, asked_id=other, accepted_at=clock.now())
result = None
"""
SECRETS = """
from lobby.tables.models import Table
table = Table.objects.get(pk=table_id)
result = [table.secret, table.seed.hex()]
"""


def overhear(page):
    """Every socket message that the page gets."""
    heard = []
    page.add_init_script(NO_TOURS)
    page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    return heard


def play_the_deal(page, player, choose):
    """Two moves by hand, and the rest by the API. Returns the table at its end."""
    page.wait_for_selector(borgo.YOUR_TURN)
    table = {"id": page.url.split("/")[-2]}
    for _move in range(2):
        borgo.make_move(page, touch=page.viewport_size["width"] < 500)
    page.goto("/imprint/")  # so that the page need not draw every move
    table = play_out(table, player, choose=choose)
    page.goto(f"/tables/{table['id']}/")
    expect(page.locator("#end-board")).to_be_visible()
    return table


def test_a_remote_duel_stays_sealed_until_both_have_played_and_is_then_compared(own_site, visit):
    site = own_site()
    ada, ben = site.player("Ada"), site.player("Ben")
    site.python(BEFRIEND, one=ada.id, other=ben.id)
    before = ada.open_table("borgo", level="easy", options={"players": 3})
    ada.post(f"tables/{before['id']}/leave")
    hers, his = visit(None, ada), visit(None, ben, screen="phone")
    heard = [overhear(hers), overhear(his)]

    hers.goto(f"/tables/{before['id']}/")
    hers.get_by_role("link", name="Remote duel").click()
    hers.get_by_label("Ben").check()
    assert_accessible(hers)
    hers.get_by_role("button", name="Start the duel").click()
    hers.wait_for_url("/tournaments/*/")
    duel = hers.url
    hers.get_by_role("button", name="Play", exact=True).click()
    first = play_the_deal(hers, ada, lambda table: table["legal"][-1])
    hers.goto(duel)

    site.clock.advance(DAY)
    his.goto("/inbox/")
    his.get_by_text("Ada has sent you a remote duel").tap()
    his.get_by_role("button", name="Join").tap()
    expect(his.locator("#scorecard tbody tr")).to_have_count(2)
    expect(his.locator("#scorecard a")).to_have_count(0)
    for part in ("", "replay/", "frames/", "record/", "deal/", "review/"):
        assert his.request.get(f"/tables/{first['id']}/{part}").status == 403, part
    assert his.request.get(f"{duel}deals/1/").status == 403
    seen = [his.content(), hers.content()]
    his.get_by_role("button", name="Play", exact=True).tap()
    second = play_the_deal(his, ben, lambda table: table["legal"][0])
    assert ada.request("GET", f"tables/{second['id']}/record").json()["error"] == "sealed"

    secret, seed = site.python(SECRETS, table_id=first["id"])
    everything = "".join(map(str, [*heard[0], *heard[1], *seen, his.content()]))
    assert first["deal_hash"] in everything
    assert secret not in everything
    assert seed not in everything
    assert first["id"] not in "".join(map(str, heard[1]))

    hers.get_by_role("button", name="Close the tournament").click()
    hers.get_by_role("link", name="Compare side by side").click()
    expect(hers.locator("#counter")).to_contain_text("Turn")
    records = [ben.get(f"tables/{table['id']}/record") for table in (first, second)]
    assert records[0]["draws"] == records[1]["draws"]
    assert records[0]["moves"] != records[1]["moves"]
    standings = ada.get(f"tournaments/{duel.split('/')[-2]}")["standings"]
    totals = {line["name"]: line["difference"] for line in standings}
    for side, name in (("left", "Ada"), ("right", "Ben")):
        expect(hers.locator(f"#{side} .is-you")).to_have_text(f"{name} {totals[name]}")
    hers.get_by_role("button", name="To the start").click()
    expect(hers.locator("main .is-you")).to_have_text(["Ada 0", "Ben 0"])
    assert_accessible(hers)

    hers.locator("#right").get_by_role("link", name="Replay and verify").click()
    hers.get_by_role("button", name="Verify the deal").click()
    expect(hers.locator("#verdict")).to_have_attribute("data-passed", "true")
