import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from lobby.contract import LEVELS, games
from orbit.plug import Orbit
from orbit.tuning.selfplay import plain_options
from tests.orbit.helpers import GAME, Table, decisions, seat
from tests.support.processes import ROOT

THINKER = """
import pickle, random, sys
game, stored = pickle.load(sys.stdin.buffer)
for data in stored:
    for level in ("easy", "normal", "strong"):
        print(game.advise(game.load(data, 1), level, random.Random(1)))
"""


def test_the_app_registers_the_game():
    assert isinstance(games()["orbit"], Orbit)


def test_a_process_without_django_thinks_the_same():
    states = decisions(3, seed=4)[::9]
    thinker = subprocess.run(
        [sys.executable, "-c", THINKER],
        input=pickle.dumps((GAME, [GAME.dump(state) for state in states])),
        env={"PYTHONHASHSEED": "12345", "PATH": os.defpath},
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    here = [str(GAME.advise(state, level, Random(1))) for state in states for level in LEVELS]
    assert thinker.stdout.decode().splitlines() == here


def test_a_state_stored_in_format_1_still_means_the_same():
    stored = Path(__file__).with_name("state-1.txt").read_bytes()
    table = Table(
        seat(5, "guard-1 pilot-1", done="mission-probe"),
        seat(2, "boss-0"),
        bay="nox-c1-d2",
        missions="mission-ark",
        pile="aqua-c1-d1 levy-vp scientist-1",
        turns=8,
    )
    assert GAME.load(stored, 1) == table.reveal("aqua-c1-d1").state


def test_a_later_state_format_is_refused():
    with pytest.raises(ValueError, match="format 2"):
        GAME.load(GAME.dump(Table(seat()).state), 2)


def test_the_follow_round_has_its_own_clock_which_makes_nobody_idle():
    table = Table(seat(), seat(), bay="aqua-c1-d1").play("stop")
    assert GAME.clock(table.state) == "clock"
    assert GAME.clock(table.play("pass").state) == "follow"
    clocks = [(clock.name, clock.default, clock.counts_as_idle) for clock in GAME.info.clocks]
    assert clocks == [("clock", 120, True), ("follow", 30, False)]


def test_a_levy_takes_longer_to_show_than_a_plain_card():
    plain, levy = (Table(seat()).reveal(card).events for card in ("pilot-1", "levy-vp"))
    assert 0 < GAME.showing_ms(plain) < GAME.showing_ms(levy)


def test_all_three_scenarios_come_up_in_daily_deals_and_all_are_playable():
    deals = [GAME.start(GAME.daily_options(Random(day))).options for day in range(200)]
    assert {deal.scenario for deal in deals} == {"normal", "three_corps", "no_coins"}
    assert len({deal.without for deal in deals if deal.without}) == 9


def test_the_scenario_and_the_longer_ending_are_named():
    assert GAME.describe(plain_options(2)) == []
    assert GAME.describe(plain_options(1) | {"scenario": "no_coins"}) == ["Start without coins"]
    longer = plain_options(2) | {"need_mission": True}
    assert GAME.describe(longer) == ["12 victory points and a mission"]
