import os
import subprocess
import sys
from collections import Counter
from random import Random
from statistics import fmean

import pytest

from lobby.contract import MASTER, IllegalMove
from orbit.tuning.selfplay import plain_options, play_out, win_share
from tests.orbit.helpers import ELEVEN_VP, GAME, Table, decisions, mission, seat, take
from tests.support.processes import ROOT

pytestmark = pytest.mark.skipif(GAME.master is None, reason="Numba is not installed")

TWELVE_VP = "broker-2 dockmaster-2 scavenger-2 guard-3 mercenary-3"


def choice(table):
    return GAME.choose(table.state, MASTER, Random(0))


def weighed(state, effort="full", played=None):
    return GAME.master.weigh(state, effort, Random(0), played)


def last_turn(own, rival, **fields):
    return Table(rival, own, active=1, last_round=True, turns=21, **fields)


def test_the_plug_loads_no_numba_and_offers_no_master_where_it_is_turned_off():
    code = (
        "import sys; from orbit.plug import Orbit; game = Orbit();"
        "print(bool(game.master), [*game.info.levels][-1], {'numba', 'numpy'} & {*sys.modules})"
    )
    answers = [
        subprocess.check_output(
            [sys.executable, "-c", code],
            env={"PATH": os.defpath, "SPEEDTISCH_MASTER": switch},
            cwd=ROOT,
            text=True,
        ).strip()
        for switch in ("on", "off")
    ]
    assert answers == ["True master set()", "False strong set()"]


def test_it_plans_purchases_that_pay_for_each_other():
    own = seat(0, "boss-0 pilot-1 broker-3 dockmaster-3 scavenger-3")
    table = last_turn(own, seat(0, TWELVE_VP), bay="pilot-1 nox-c3-d7", missions="mission-convoy")
    assert GAME.master.chances(table.state, "glance") == [0, 1]
    for move in ({"do": "stop"}, take("nox-c3-d7"), take("pilot-1")):
        assert choice(table) == move or GAME.master.chances(table.state, "full") == [0, 1]
        table.play(move)
    assert choice(table) == mission("mission-convoy", "pilot-1 pilot-1")


def test_it_docks_on_at_any_risk_where_stopping_loses_and_knows_the_exact_chance():
    pile = "nox-c1-d2 nox-c1-d2 nox-c4-dx scavenger-2"
    own = seat(9, "broker-3 dockmaster-3 scavenger-3 broker-2")
    table = last_turn(own, seat(0, TWELVE_VP), bay="nox-c3-dx", pile=pile)
    table.state = table.state.paid(0, 20)
    reveal, stop = weighed(table.state).moves
    assert (reveal.move, stop.chances) == ({"do": "reveal"}, [1, 0])
    assert reveal.chances[1] == pytest.approx(1 / 4, abs=0.02)


def test_it_takes_the_card_with_which_a_follower_would_win():
    own = seat(9, "broker-2 dockmaster-2 scavenger-2 guard-3 mercenary-3")
    table = last_turn(own, seat(8, ELEVEN_VP), bay="aqua-c4-d5 dockmaster-2").play("stop")
    chances = {each.move.get("card"): each.chances for each in weighed(table.state).moves}
    assert chances == {"dockmaster-2": [0, 1], "aqua-c4-d5": [1, 0], None: [1, 0]}


@pytest.mark.parametrize(("own", "rival"), [(TWELVE_VP, ""), ("", TWELVE_VP)])
def test_it_plays_for_points_when_the_winner_is_settled(own, rival):
    table = last_turn(seat(9, own), seat(0, rival), bay="aqua-c4-d5 guard-1 broker-3")
    assert choice(table.play("stop")) == take("broker-3")


def test_a_shared_win_is_split():
    crews = TWELVE_VP, ELEVEN_VP + " guard-1"
    table = Table(*(seat(0, crew) for crew in crews), seat(), phase="over")
    assert GAME.master.chances(table.state, "full") == [0.5, 0.5, 0]


def test_alone_the_result_is_the_share_of_the_masters_games_that_took_longer():
    ends = [Table(seat(0, TWELVE_VP), phase="over", turns=turns) for turns in (3, 11, 13, 15, 40)]
    shares = [GAME.master.chances(table.state, "glance")[0] for table in ends]
    assert shares[0] == pytest.approx(1)
    assert 1 > shares[1] > shares[2] > shares[3] > shares[4] == pytest.approx(0)
    assert GAME.master.chances(Table(seat(), phase="over", turns=50).state, "full") < [1e-9]


def test_alone_a_new_pile_is_within_ten_in_a_hundred_of_an_even_chance():
    from orbit.master.mind import SOLO_DEALS

    for deal in SOLO_DEALS:
        assert GAME.master.chances(GAME.start(deal), "full") == [pytest.approx(0.5, abs=0.1)], deal


@pytest.mark.parametrize("players", [1, 2, 5])
def test_an_answer_does_not_depend_on_what_was_asked_before(players):
    states = decisions(players, seed=3)[::11]
    forwards = [weighed(state) for state in states]
    assert forwards == [weighed(state) for state in reversed(states)][::-1]


@pytest.mark.parametrize("effort", ["glance", "quick", "full", "deep"])
def test_chances_are_those_of_the_best_move_and_every_move_is_weighed(effort):
    for state in decisions(3, seed=5)[::40]:
        moves = weighed(state, effort).moves
        assert GAME.master.chances(state, effort) == moves[0].chances
        assert len(moves) == len(GAME.legal(state))
        assert all(each.move in GAME.legal(state) for each in moves)


def test_before_a_draw_the_chances_are_the_mean_of_glances_over_the_pile():
    state = Table(seat(5, "guard-1"), seat(), bay="aqua-c1-d1 pilot-1").play("reveal").state
    pile = Counter(GAME.pile(state))
    glances = [GAME.master.chances(GAME.draw(state, card)[0], "glance")[0] for card in pile]
    mean = fmean(glances, pile.values())
    assert GAME.master.chances(state, "quick")[0] == pytest.approx(mean, abs=0.003)


def test_the_played_move_may_name_its_persons_in_any_order_and_must_be_legal():
    state = Table(seat(0, "pilot-1 android-1"), seat(), missions="mission-convoy").state
    played = weighed(state, played=mission("mission-convoy", "pilot-1 android-1")).played
    assert played.move == mission("mission-convoy", "android-1 pilot-1")
    with pytest.raises(IllegalMove, match="cannot stop"):
        weighed(state, played={"do": "stop"})
    with pytest.raises(IllegalMove, match="No seat is to move"):
        weighed(GAME.play(state, {"do": "reveal"})[0])


def test_a_followers_decision_is_a_turn_of_its_own():
    table = Table(seat(), seat(), bay="aqua-c1-d1 nox-c1-d2")
    turns = [GAME.master.turn(table.play(*moves).state) for moves in ([], ["stop"], ["pass"])]
    assert turns[0] == turns[1] != turns[2]


def test_an_explanation_gives_facts_and_no_values():
    table = Table(seat(5, "pilot-1"), seat(), bay="pilot-1", missions="mission-convoy")
    advice = GAME.master.explain(table.play("stop").state, take("pilot-1"))
    assert advice.detail["facts"] == {"vp": 2, "coins": 1, "enables": "mission-convoy"}
    assert advice.detail["options"] == [
        {"move": take("pilot-1"), "why": "enables_mission", "cards": ["pilot-1"]}
    ]


def test_the_shipped_weights_beat_the_easy_computer_in_the_longer_game():
    rng, options = Random(0), plain_options(2) | {"need_mission": True}
    players = [
        lambda state: weighed(state, "glance").moves[0].move,
        lambda state: GAME.choose(state, "easy", rng),
    ]
    assert fmean(win_share(play_out(players, str(n), options), 0) for n in range(20)) >= 0.8
