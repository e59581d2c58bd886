"""Drawing a table again keeps what is in its buttons, or WebKit would drop a press on one."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.helpers import (
    address,
    current,
    expect_state,
    in_turn_order,
    play_to_win,
    sit_on_wire,
)
from tests.support.browser import NO_TOURS
from tests.support.player import play_out

_WATCH = """(selector) => {
  window.rewritten = [];
  const observer = new MutationObserver((changes) => {
    for (const { target, removedNodes } of changes)
      if (removedNodes.length) rewritten.push(target.outerHTML.slice(0, 100));
  });
  const buttons = document.querySelectorAll(selector);
  for (const button of buttons) observer.observe(button, { childList: true, subtree: true });
  return buttons.length;
}"""


def stop_early(table):
    return {"do": "stop"} if {"do": "stop"} in table["legal"] else table["legal"][0]


@pytest.mark.parametrize(
    ("game", "is_reached"),
    [
        pytest.param("borgo", lambda view: True, id="laying"),
        pytest.param("orbit", lambda view: True, id="docking"),
        pytest.param("orbit", lambda view: view["takeable"], id="trading"),
    ],
)
def test_a_reconnect_rewrites_no_button(live, visit, game, is_reached):
    people = live.player(), live.player()
    table = people[0].table_for(people[1], game=game, clock=None)
    play_out(table, *people, choose=stop_early, until=lambda now: is_reached(now["view"]))
    mover = in_turn_order(table, *people)[current(people[0], table)["to_move"]]
    page, wire = sit_on_wire(visit, mover, table, script=NO_TOURS)
    expect_state(page, can_act="true", busy="false")
    assert page.evaluate(_WATCH, "#stage button, .sh-tool") > 5
    wire.cut()
    expect_state(page, online="false")
    wire.mend()
    expect_state(page, online="true", can_act="true", busy="false")
    assert page.evaluate("rewritten") == []


def test_a_step_of_the_replay_rewrites_no_button(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=None)
    play_to_win(table, ada, bob)
    page = visit(f"{address(table)}replay/", ada)
    page.locator("#slider").fill("1")
    expect(page.locator("#table")).to_have_attribute("data-move", "1")
    assert page.evaluate(_WATCH, "#transport button") == 5
    page.locator("#slider").fill("2")
    expect(page.locator("#table")).to_have_attribute("data-move", "2")
    assert page.evaluate("rewritten") == []
