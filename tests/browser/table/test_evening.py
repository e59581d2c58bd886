"""Two people and a computer play each real game for a stake, and all that can happen does."""

from importlib import import_module

import pytest
from playwright.sync_api import expect

from tests.browser.table.helpers import (
    address,
    chip,
    control,
    current,
    expect_state,
    notice,
    pass_time,
    sit,
    sit_on_wire,
    use_tool,
)
from tests.support.player import play_out

STAKE = 25


def taler(player):
    return player.get("me")["taler"]


def await_decision(player, table, *players):
    """Plays on by the API until the player is due."""
    seat = current(player, table)["you"]
    return play_out(table, *players, until=lambda now: now["to_move"] == seat)


def move_by_clicks(page, player, table, *players):
    seq = await_decision(player, table, *players)["seq"]
    expect_state(page, seq=seq, can_act="true")
    import_module(f"tests.browser.{table['game']}.driver").make_move(page)
    expect(page.locator("#table")).not_to_have_attribute("data-seq", str(seq))


@pytest.mark.parametrize(
    ("game", "set_up"), [("borgo", "embedded"), ("orbit", "embedded"), ("borgo", "production")]
)
def test_an_evening_with_a_timeout_a_dropped_connection_a_rematch_and_a_leaver(live, visit, game):
    ada, bob = live.player(), live.player()
    wealth = taler(ada)
    table = ada.open_table(
        game, "people", options={"players": 3}, level="easy", stake=STAKE, clock=120
    )
    host = sit(visit, ada, table)
    guest, wire = sit_on_wire(visit, bob, table)
    control(guest, "join").click()
    expect(host.locator("#waiting-seats")).to_contain_text(bob.name)
    control(host, "fill").click()
    expect_state(guest, status="running")
    expect(guest.locator("#caption")).to_have_text(f"Pot: {2 * STAKE} Taler")
    move_by_clicks(host, ada, table, ada, bob)
    move_by_clicks(guest, bob, table, ada, bob)

    seq = await_decision(ada, table, ada, bob)["seq"]
    expect_state(host, seq=seq, can_act="true")
    pass_time(live, 131)
    expect(notice(host, "timeout")).to_be_visible()
    expect(guest.locator("#log")).to_contain_text(f"Time ran out for {ada.name}")
    control(host, "dismiss").click()

    await_decision(ada, table, ada, bob)
    wire.cut()
    expect(notice(guest, "offline")).to_be_visible()
    move_by_clicks(host, ada, table, ada, bob)
    await_decision(bob, table, ada, bob)
    wire.mend()
    move_by_clicks(guest, bob, table, ada, bob)

    # The browsers sit out the long middle, and then have to catch up on all of it.
    for page in (host, guest):
        page.goto("about:blank")
    ranks = play_out(table, ada, bob, choose=eager_move)["result"]["ranks"]
    for page in (host, guest):
        page.goto(address(table))
    seats = {player: current(player, table)["you"] for player in (ada, bob)}
    winners = [p for p in seats if ranks[seats[p]] == min(ranks[seat] for seat in seats.values())]
    for winner in winners:
        standing = host.locator(f'#end-board details[data-seat="{seats[winner]}"]')
        expect(standing).to_contain_text(f"+{STAKE} Taler" if len(winners) == 1 else "±0 Taler")
    for loser in seats.keys() - winners:
        standing = host.locator(f'#end-board details[data-seat="{seats[loser]}"]')
        expect(standing).to_contain_text(f"−{STAKE} Taler")
    assert taler(ada) + taler(bob) == 2 * wealth
    before = taler(ada)

    expect(guest.locator("#end-board")).to_be_visible()
    control(host, "rematch").click()
    expect(host.locator("#waiting-seats")).to_contain_text("not here yet")
    expect(guest.locator("#end-board")).to_contain_text("A new game at the same table")
    control(guest, "rematch").click()
    expect_state(guest, status="running")
    assert guest.url == host.url != live.url + address(table)
    expect(guest.locator('.sh-seat[data-state="computer"]')).to_have_count(1)

    rematch = guest.url
    leaver = guest.locator("#table").get_attribute("data-you")
    use_tool(guest, "leave")
    expect(guest.get_by_role("dialog")).to_contain_text("You lose 10 leaderboard points.")
    expect(guest.get_by_role("dialog")).to_contain_text(f"your stake of {STAKE} Taler")
    control(guest, "confirm").click()
    expect(chip(host, leaver)).to_have_attribute("data-state", "left")
    expect(notice(host, "last")).to_contain_text(f"the pot of {2 * STAKE} Taler is yours")
    assert taler(ada) == before + STAKE

    control(notice(host, "last"), "leave").click()
    expect(host.get_by_role("dialog")).to_contain_text("It costs you nothing")
    control(host, "confirm").click()
    expect(host).to_have_url(f"{live.url}/{game}/")
    assert taler(ada) + taler(bob) == 2 * wealth
    guest.goto(rematch)
    expect(guest.locator("#end-title")).to_have_text(f"{ada.name} wins")
    expect(guest.locator("#end-board .is-you")).to_contain_text("−10 for leaving")


def eager_move(table):
    """Walks through the legal moves, so that no kind of move is avoided for good."""
    return table["legal"][table["seq"] % len(table["legal"])]
