from random import Random

import pytest

from lobby.contract import LEVELS, IllegalMove
from tests.orbit.helpers import ELEVEN_VP, GAME, Table, decisions, mission, seat, take


def advice_for(table):
    return GAME.advise(table.state, "strong", Random(0))


def least_move(table):
    return GAME.least_move(table.state, Random(0))


def test_advice_when_docking_gives_the_risk_and_the_expected_gain():
    table = Table(seat(0), bay="aqua-c4-d5 nox-c1-d2", pile="aqua-c1-d1 nox-c1-d2")
    advice = advice_for(table)
    assert advice.detail["risk"] == table.view["risk"]
    assert advice.detail["gain"] == -4.0
    assert advice.detail["options"] == [
        {"move": {"do": "stop"}, "value": 4.0, "why": "stop", "cards": ["aqua-c4-d5"]},
        {"move": {"do": "reveal"}, "value": 0.0, "why": "go_on", "cards": []},
    ]
    assert "2 of 2 cards jam the bay" in advice.reason


def test_advice_when_trading_gives_the_three_best_cards():
    table = Table(seat(0, "trader-aqua-1"), bay="nox-c1-d2 flora-c2-d1 aqua-c3-d5 pilot-1")
    options = advice_for(table.play("stop")).detail["options"]
    assert [(*option["cards"], option["value"]) for option in options] == [
        ("aqua-c3-d5", 4.0),
        ("flora-c2-d1", 2.0),
        ("nox-c1-d2", 1.0),
    ]


def test_advice_names_a_mission_once_and_with_its_whole_worth():
    table = Table(seat(0, "pilot-1 pilot-1 android-1"), missions="mission-convoy")
    detail = advice_for(table).detail
    assert [option["why"] for option in detail["options"]] == ["mission", "first_card"]
    assert detail["options"][0]["value"] > 2 * detail["vp_coins"]


@pytest.mark.parametrize(
    ("crew", "card", "why"),
    [
        ("", "nox-c4-dx", "coins"),
        ("", "guard-1", "lasers"),
        ("", "boss-0", "ability"),
        ("", "pilot-1", "towards_mission"),
        ("pilot-1", "pilot-1", "enables_mission"),
        (ELEVEN_VP, "guard-1", "goal"),
    ],
)
def test_advice_says_what_a_card_is_good_for(crew, card, why):
    table = Table(seat(8, crew), bay=card, missions="mission-convoy").play("stop")
    options = advice_for(table).detail["options"]
    assert [option["why"] for option in options if option["move"] == take(card)] == [why]


@pytest.mark.parametrize("players", [1, 4])
def test_advice_is_the_computers_move_and_up_to_three_legal_options_best_first(players):
    for state in decisions(players, seed=6)[::3]:
        for level in LEVELS:
            advice = GAME.advise(state, level, Random(0))
            moves = [option["move"] for option in advice.detail["options"]]
            assert advice.move == moves[0] == GAME.choose(state, level, Random(0))
            assert len(moves) <= 3
            assert all(move in GAME.legal(state) for move in moves)
            assert 3 <= advice.detail["vp_coins"] <= 5
            values = [option["value"] for option in advice.detail["options"]]
            assert level == "easy" or values == sorted(values, reverse=True)


def test_a_review_charges_what_the_better_move_would_have_brought():
    state = Table(seat(0), bay="nox-c1-d2 aqua-c4-d5").play("stop").state
    verdict = GAME.appraise(state, take("nox-c1-d2"), Random(0))
    assert (verdict.loss, verdict.better.move) == (3.0, take("aqua-c4-d5"))
    assert GAME.appraise(state, take("aqua-c4-d5"), Random(0)).loss == 0


def test_a_review_knows_a_payment_in_any_order():
    state = Table(seat(0, "pilot-1 android-1"), missions="mission-convoy").state
    assert GAME.appraise(state, mission("mission-convoy", "pilot-1 android-1"), Random(0)).loss == 0


def test_nothing_is_advised_while_no_seat_is_to_move():
    with pytest.raises(IllegalMove, match="No seat is to move"):
        advice_for(Table(seat()).play("reveal"))


def test_the_least_move_reveals_the_first_card_and_else_stops():
    table = Table(seat(0, "pilot-1 pilot-1"), seat(), missions="mission-convoy")
    assert least_move(table) == {"do": "reveal"}
    assert least_move(table.reveal("boss-0")) == {"do": "stop"}


def test_the_least_move_repels():
    assert least_move(Table(seat(0, "guard-1"), seat()).reveal("aqua-c1-d1")) == {"do": "repel"}


def test_the_least_move_picks_cards_and_never_gives_up_persons():
    seats = seat(0, "pilot-1 pilot-1"), seat()
    table = Table(*seats, bay="nox-c1-d2 aqua-c4-d5", missions="mission-convoy").play("stop")
    assert least_move(table) == take("aqua-c4-d5")
    assert least_move(table.play(take("aqua-c4-d5"))) == {"do": "pass"}


def test_the_least_move_takes_nothing_in_the_follow_round():
    table = Table(seat(), seat(), bay="aqua-c4-d5").play("stop", "pass")
    assert least_move(table) == {"do": "pass"}
