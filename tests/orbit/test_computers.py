"""A position for each skill that the computers are said to have."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from lobby.contract import LEVELS
from orbit.computer.finish import wins_by_stopping
from orbit.computer.lookahead import Lookahead, joined
from orbit.computer.rating import judge_of, rate
from orbit.computer.rivals import Rivals
from orbit.computer.weights import NORMAL, STRONG, STRONG_ALONE
from orbit.rules import heap
from orbit.rules.cards import CARDS
from orbit.tuning.selfplay import plain_options, play_out, win_share
from orbit.tuning.spsa import tune
from tests.orbit.helpers import ELEVEN_VP, GAME, Table, decisions, mission, seat, take

REVEAL, STOP = {"do": "reveal"}, {"do": "stop"}
thinkers = pytest.mark.parametrize("level", ["normal", "strong"])


def move_of(level, table, seed=0):
    return GAME.choose(table.state, level, Random(seed))


def player(level):
    return partial(GAME.choose, level=level, rng=Random(0))


def test_easy_goes_by_feel_whatever_the_pile_holds():
    safe, deadly = (
        Table(seat(), seat(), bay="aqua-c1-d1 nox-c1-d2", pile=pile)
        for pile in ("flora-c4-d5", "nox-c4-dx")
    )
    moves = [move_of("easy", safe, seed) for seed in range(20)]
    assert moves == [move_of("easy", deadly, seed) for seed in range(20)]
    assert REVEAL in moves
    assert STOP in moves


@thinkers
@pytest.mark.parametrize(
    ("pile", "move"),
    [("flora-c4-d5 nox-c4-dx", REVEAL), ("flora-c4-d5 " + "aqua-c1-d1 " * 3, STOP)],
)
def test_the_jam_risk_is_worked_out_from_the_pile(level, pile, move):
    assert move_of(level, Table(seat(0), seat(0), bay="aqua-c2-d2", pile=pile)) == move


@thinkers
def test_lasers_count_against_the_jam_risk(level):
    pile = "flora-c4-d5 " + "aqua-c1-d1 " * 3
    table = Table(seat(0, "guard-1"), seat(0), bay="aqua-c2-d2", pile=pile)
    assert move_of(level, table) == REVEAL


@pytest.mark.parametrize("level", LEVELS)
def test_a_freighter_that_would_jam_a_good_bay_is_repelled(level):
    table = Table(seat(0, "guard-1"), seat(), bay="aqua-c4-d5").reveal("aqua-c1-d1")
    assert move_of(level, table) == {"do": "repel"}


@thinkers
def test_the_fourth_corporation_is_docked_for_the_second_card(level):
    table = Table(seat(0, "guard-1"), seat(0), bay="nox-c4-dx ferro-c4-dx flora-c4-d5")
    assert move_of(level, table.reveal("aqua-c2-d1")) == {"do": "dock"}


def test_normal_values_persons_by_worth_a_coin():
    table = Table(seat(7, "broker-3 broker-3"), seat(), bay="guard-3 guard-1").play("stop")
    assert move_of("normal", table) == take("guard-1")


def test_strong_looks_two_cards_ahead():
    """No one card helps: the third corporation is worth something only with the fourth."""
    table = Table(seat(0), bay="nox-c4-dx ferro-c4-dx", pile="aqua-c3-d5 flora-c3-d5 nox-c1-d2")
    table.state = replace(table.state, pile=heap.added(table.state.pile, ["helios-c3-d4"] * 2))
    far_sighted = replace(STRONG_ALONE, hope=0.0)
    assert rate(table.state, far_sighted)[0].move == REVEAL
    assert rate(table.state, replace(far_sighted, cards_ahead=1))[0].move == STOP


@pytest.mark.parametrize("level", LEVELS)
def test_a_mission_that_is_ready_is_done(level):
    table = Table(seat(0, "pilot-1 pilot-1"), seat(), missions="mission-convoy")
    assert move_of(level, table) == mission("mission-convoy", "pilot-1 pilot-1")


def test_strong_keeps_its_android_for_the_next_mission():
    table = Table(seat(0, "pilot-1 pilot-1 android-1"), seat(), missions="mission-convoy")
    assert move_of("strong", table) == mission("mission-convoy", "pilot-1 pilot-1")


def test_strong_pursues_a_mission_that_is_still_two_persons_away():
    table = Table(seat(4), seat(0), bay="pilot-1 scientist-1", missions="mission-probe")
    assert move_of("strong", table.play("stop")) == take("scientist-1")
    assert move_of("normal", table) == take("pilot-1")


def test_strong_takes_the_freighter_that_pays_for_its_second_card():
    table = Table(seat(1, "boss-0 pilot-1"), bay="pilot-1 aqua-c3-d5", missions="mission-convoy")
    plan = rate(table.play("stop").state, STRONG_ALONE)[0]
    assert plan.cards == ("aqua-c3-d5", "pilot-1")


def test_strong_pays_dearly_for_the_person_who_brings_twelve_vp_in_the_lead():
    table = Table(seat(0), seat(6, ELEVEN_VP), bay="android-1 nox-c4-dx", active=1).play("stop")
    assert move_of("strong", table) == take("android-1")
    assert move_of("normal", table) == take("nox-c4-dx")


@pytest.mark.parametrize("rivals", [(), (seat(9, "mercenary-2"),)])
@pytest.mark.parametrize(
    ("crew", "bay"),
    [(ELEVEN_VP, "guard-1"), ("broker-3 dockmaster-3 guard-2 pilot-1", "pilot-1")],
)
def test_strong_risks_no_jam_for_more_vp_once_stopping_wins(rivals, crew, bay):
    pile = "mercenary-3 guard-3 broker-3 scavenger-2 scavenger-2 dockmaster-2 nox-c1-d2"
    table = Table(
        *rivals,
        seat(11, f"{crew} boss-0"),
        bay=f"{bay} nox-c1-d2",
        missions="mission-convoy",
        pile=pile,
        active=len(rivals),
    )
    advice = GAME.advise(table.state, "strong", Random(0))
    assert advice.move == STOP
    assert advice.detail["gain"] < 0


@pytest.mark.parametrize(("coins", "wins"), [(7, False), (4, True)])
def test_stopping_is_no_sure_win_while_a_follower_can_overtake(coins, wins):
    rival = seat(coins, "guard-3 mercenary-3 broker-3 mercenary-2")
    state = Table(rival, seat(3, ELEVEN_VP), bay="guard-1 scavenger-2", active=1).state
    assert wins_by_stopping(state, judge_of(state, STRONG), ("guard-1",)) == wins


def test_stopping_is_no_sure_win_while_a_rival_has_a_turn_to_come():
    state = Table(seat(3, ELEVEN_VP), seat(0), bay="guard-1").state
    assert not wins_by_stopping(state, judge_of(state, STRONG), ("guard-1",))


def test_strong_does_not_end_a_game_that_it_would_lose():
    leader = seat(0, "guard-3 mercenary-3 broker-3 dockmaster-3 pilot-1")
    behind = seat(1, "pilot-1 pilot-1 broker-3 dockmaster-3 guard-2")
    table = Table(leader, behind, missions="mission-convoy", active=1, need_mission=True)
    assert move_of("strong", table) == REVEAL


def test_strong_keeps_the_winning_person_from_a_rival():
    rival = seat(4, ELEVEN_VP)
    table = Table(rival, seat(3), bay="guard-1 nox-c4-dx", active=1).play("stop")
    assert move_of("strong", table) == take("guard-1")
    assert move_of("normal", table) == take("nox-c4-dx")


def test_strong_with_many_coins_minds_the_next_levy():
    calm, taxed = (
        Table(seat(11), bay="nox-c4-dx", pile=pile).play("stop") for pile in ("pilot-1", "levy-vp")
    )
    assert move_of("strong", calm) == move_of("normal", taxed) == take("nox-c4-dx")
    assert move_of("strong", taxed) == {"do": "pass"}


def test_the_quick_last_step_of_the_lookahead_equals_trying_each_card():
    weights = replace(STRONG, cards_ahead=1, hope=0.0)
    for state in decisions(2, seed=5):
        if state.phase != "docking":
            continue
        judge = judge_of(state, weights)
        ahead = Lookahead(state, judge, Rivals(judge.position))
        now, outcomes = ahead.stopping(ahead.bay), []
        for name in GAME.pile(state):
            card = ahead.arrival(CARDS[name])
            if not card.docks:
                value = now + card.value
            elif card.corporation & ahead.bay.corporations:
                value = ahead.jam
            else:
                value = ahead.stopping(joined(ahead.bay, card))
            outcomes.append(max(value, now) if card.repellable else value)
        assert ahead.going_on(ahead.bay, ahead.jam) == pytest.approx(sum(outcomes) / len(outcomes))


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("strong", "normal")])
def test_each_level_beats_the_one_below(better, worse):
    wins = 0
    for game in range(24):
        levels = [better, worse] if game % 2 == 0 else [worse, better]
        wins += win_share(play_out(list(map(player, levels)), f"test {game}"), game % 2)
    assert wins > 12


@pytest.mark.parametrize("level", LEVELS)
def test_computers_reach_the_goal_where_it_needs_a_mission(level):
    options = plain_options(3) | {"need_mission": True}
    assert play_out([player(level)] * 3, "test", options).last_round


def test_tuning_moves_the_weights_and_switches_no_skill_on():
    *_, tuned = tune(NORMAL, alone=False, rounds=2, seed=1)
    assert tuned.boss != NORMAL.boss
    assert (tuned.rivalry, tuned.goal, tuned.cards_ahead) == (0, 0, 1)
