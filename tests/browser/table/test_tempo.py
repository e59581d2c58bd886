"""The event queue's waits. They are recorded, not timed."""

import pytest

from tests.browser.table.helpers import address, current, expect_state, keep, use_tool

AT_REAL_TEMPO = """
const parse = JSON.parse;
JSON.parse = (text) => parse(text, (key, value) => (key === "showingFactor" ? 1 : value));
"""
RECORD_WAITS = """
window.waits = [];
const setTimer = setTimeout;
window.setTimeout = (run, ms) => {
  if (run.name === "wake") waits.push(Math.round(ms));
  return setTimer(run, ms);
};
"""


@pytest.fixture
def waits_for_a_round(live, visit):
    """What the table waits while it shows a move of the tiny game and the computer's answer."""

    def play(prepare=lambda page: None, **settings):
        ada = live.player()
        table = ada.open_table(options={"players": 2}, **settings)
        page = visit(None, ada)
        page.add_init_script(AT_REAL_TEMPO + RECORD_WAITS)
        page.goto(address(table))
        expect_state(page, can_act="true")
        prepare(page)
        page.evaluate("waits.length = 0")
        seq = current(ada, table)["seq"]
        keep(page)
        expect_state(page, seq=seq + 2, can_act="true")
        return page.evaluate("waits")

    return play


def test_a_computer_pauses_before_its_move(waits_for_a_round):
    assert waits_for_a_round() == [200, 600, 200]


def test_fast_and_turbo_shorten_every_wait_alike(waits_for_a_round):
    assert waits_for_a_round(lambda page: use_tool(page, "turbo"), tempo="fast") == [35, 105, 35]


def test_a_hidden_tab_waits_for_nothing(waits_for_a_round):
    hide = "() => Object.defineProperty(document, 'hidden', {value: true}).title"
    assert waits_for_a_round(lambda page: page.evaluate(hide)) == []
