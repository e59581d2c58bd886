import pytest
from msgspec.structs import replace

from lobby.contract import IllegalMove
from orbit.rules import heap
from tests.orbit.helpers import ELEVEN_VP, GAME, Table, mission, seat, take

TWELVE_VP = ELEVEN_VP + " pilot-1"


def jam(table):
    """Ends the turn, with two more freighters put on the pile for it."""
    freighters = ["nox-c3-dx", "nox-c4-dx"]
    table.state = replace(table.state, pile=heap.added(table.state.pile, freighters))
    return table.reveal(" ".join(freighters))


def test_the_round_is_played_out_after_twelve_vp():
    table = Table(seat(0), seat(3, ELEVEN_VP), seat(0), bay="pilot-1", active=1)
    table.play("stop", take("pilot-1"))
    assert table.happened("last_round")[0]["seats"] == [1]
    assert (table.view["last_round"], table.to_move) == (True, 2)
    assert jam(table).happened("end")[0]["why"] == "goal"
    assert table.to_move is None


def test_twelve_vp_in_the_last_seats_turn_end_the_game_at_once_even_for_a_follower():
    table = Table(seat(4, ELEVEN_VP), seat(0), bay="pilot-1", active=1)
    assert table.play("stop", take("pilot-1")).story == ["take", "end"]


def test_no_move_follows_the_end():
    table = jam(Table(seat(0, TWELVE_VP)))
    assert table.legal == []
    with pytest.raises(IllegalMove, match="The game is over"):
        table.play("reveal")


def test_with_need_mission_twelve_vp_alone_do_not_end_the_game():
    table = jam(Table(seat(0), seat(0, TWELVE_VP), active=1, need_mission=True))
    assert (table.view["last_round"], table.to_move) == (False, 0)


def test_with_need_mission_the_mission_ends_the_game_and_need_not_be_the_winners():
    leader = seat(0, TWELVE_VP + " guard-3")
    doer = seat(0, "broker-3 dockmaster-3 broker-2 pilot-1 pilot-1")
    table = Table(leader, doer, missions="mission-convoy", active=1, need_mission=True)
    jam(table.play(mission("mission-convoy", "pilot-1 pilot-1")))
    assert table.to_move is None
    assert GAME.result(table.state).ranks == [1, 2]


def test_the_station_closes_after_turn_400():
    table = jam(Table(seat(), seat(), seat(0, "pilot-1"), turns=398, active=2))
    assert table.to_move == 0
    assert jam(table).events[-1] == {"type": "end", "ms": 600, "why": "turn_limit", "turns": 400}
    assert GAME.result(table.state).ranks == [2, 2, 1]


def test_ranks_go_by_vp_then_coins_and_equals_share_the_better():
    seats = seat(2, "broker-2"), seat(2, "guard-2"), seat(1, "guard-2"), seat(9, "pilot-1")
    result = GAME.result(jam(Table(*seats, last_round=True, active=3)).state)
    assert result.ranks == [1, 1, 3, 4]
    assert result.points == [36, 36, 11, 3]


@pytest.mark.parametrize(
    "bonus", [[30, 0], [30, 15, 0], [30, 15, 5, 0], [30, 15, 5, 0, 0]], ids=len
)
def test_second_and_third_place_earn_a_bonus_only_with_seats_behind_them(bonus):
    seats = [seat(9 - index) for index in range(len(bonus))]
    table = jam(Table(*seats, last_round=True, active=len(bonus) - 1))
    assert GAME.result(table.state).bonus == bonus


@pytest.mark.parametrize(
    ("crew", "turns", "points"), [(TWELVE_VP, 17, 83), (TWELVE_VP, 50, 50), (ELEVEN_VP, 50, 11)]
)
def test_alone_you_score_100_minus_turns_or_after_turn_50_your_vp(crew, turns, points):
    table = jam(Table(seat(0, crew), turns=turns - 1))
    result = GAME.result(table.state)
    assert table.to_move is None
    assert (result.points, result.daily, result.bonus) == ([points], [points], [0])


def test_the_end_board_has_the_statistics_and_the_vp_after_every_turn():
    table = Table(seat(20), seat(0))
    for person in ("broker-3", "dockmaster-3"):
        jam(table.reveal(person).play("stop", take(person)))
    assert "curve" not in table.view
    table.reveal("aqua-c4-d5").play("stop", take("aqua-c4-d5"))
    while table.to_move is not None:
        jam(table)
    assert [curve[:6] for curve in table.view["curve"]] == [[0, 3, 3, 6, 6, 6], [0] * 6]
    assert len(table.view["curve"][0]) == 401
    assert table.view["stats"][0] == {
        "missions": 0,
        "jams": 197,
        "repelled": 0,
        "freighter_coins": 4,
        "fee_coins": 0,
        "hired": 2,
    }
