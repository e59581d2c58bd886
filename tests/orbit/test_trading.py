import pytest

from lobby.contract import IllegalMove
from tests.orbit.helpers import FOUR_CORPORATIONS, Table, seat, take


@pytest.mark.parametrize(
    ("bay", "takes"),
    [
        ("guard-1", 1),
        ("helios-c1-d1 aqua-c1-d1 flora-c1-d1 trader-nox-1", 1),
        (FOUR_CORPORATIONS, 2),
        (FOUR_CORPORATIONS + " nox-c1-d2", 3),
    ],
)
def test_the_corporations_in_the_bay_fix_how_many_cards_you_take(bay, takes):
    table = Table(seat(), seat(), bay=bay)
    assert table.view["takes"] == takes
    table.play("stop")
    for card in bay.split()[:takes]:
        assert table.to_move == 0
        table.play(take(card))
    assert table.to_move == 1


def test_a_freighter_pays_its_coins_with_her_traders_and_is_discarded():
    crew = "trader-nox-1 trader-nox-1 trader-aqua-1"
    table = Table(seat(0, crew), bay="nox-c3-d7").play("stop", take("nox-c3-d7"))
    assert (table.coins, table.discard) == ([5], ["nox-c3-d7"])
    assert table.state.seats[0].stats.freighter_coins == 5


def test_a_person_costs_the_price_and_joins_the_crew():
    table = Table(seat(5), bay="guard-2").play("stop", take("guard-2"))
    hirer = table.state.seats[0]
    assert (hirer.coins, hirer.crew, hirer.vp, hirer.stats.hired) == (0, ("guard-2",), 2, 1)


def test_a_person_that_you_cannot_pay_is_refused():
    table = Table(seat(4), bay="guard-2 aqua-c1-d1").play("stop")
    with pytest.raises(IllegalMove, match="costs 5 coins, and you have 4"):
        table.play(take("guard-2"))


def test_a_broker_lowers_prices_at_once():
    table = Table(seat(9, "boss-0"), bay="broker-2 guard-1")
    assert table.play("stop", take("broker-2"), take("guard-1")).coins == [0]


def test_brokers_never_lower_a_price_below_zero():
    table = Table(seat(0, "broker-2 broker-2 broker-3 broker-3"), bay="guard-1")
    assert table.play("stop", take("guard-1")).coins == [0]


def test_each_boss_gives_a_card_more_and_a_new_one_does_so_at_once():
    table = Table(seat(8, "boss-0"), bay="boss-0 aqua-c1-d1 nox-c1-d2 flora-c1-d1").play("stop")
    assert table.view["takes"] == 2
    assert table.play(take("boss-0")).view["takes"] == 2


def test_equal_cards_in_the_bay_are_one_move():
    table = Table(seat(), bay="guard-1 guard-1").play("stop")
    assert table.legal == [{"do": "pass"}, take("guard-1")]
    assert table.view["takeable"] == [0, 1]


def test_taking_is_optional_and_the_rest_of_the_bay_is_discarded():
    table = Table(seat(), seat(), bay="aqua-c1-d1").play("stop", "pass", "pass")
    assert table.story == ["pass", "clear", "turn"]
    assert (table.coins, table.discard, table.to_move) == ([3, 3], ["aqua-c1-d1"], 1)


def test_stopping_with_an_empty_bay_ends_the_turn():
    table = Table(seat(), seat()).reveal("mission-ark").play("stop")
    assert [skip["why"] for skip in table.happened("skip")] == ["empty_bay", "empty_bay"]
    assert table.state.turns == 1


def test_followers_take_in_seat_order_and_each_pays_the_active_seat():
    table = Table(seat(4), seat(), seat(), bay="guard-1 aqua-c2-d2", active=1).play("stop", "pass")
    assert table.to_move == 2
    table.play(take("aqua-c2-d2"), take("guard-1"))
    assert table.coins == [0, 5, 4]
    assert [each.stats.fee_coins for each in table.state.seats] == [0, 2, 0]
    assert table.state.seats[2].stats.freighter_coins == 2


def test_a_follower_with_no_coin_is_not_asked_even_for_a_freighter():
    table = Table(seat(), seat(0), seat(), bay="aqua-c4-d5").play("stop", "pass")
    assert [(skip["seat"], skip["why"]) for skip in table.happened("skip")] == [(1, "no_coins")]
    assert table.to_move == 2


def test_a_follower_needs_the_price_and_the_fee():
    table = Table(seat(), seat(3), bay="guard-1 aqua-c1-d1").play("stop", "pass")
    with pytest.raises(IllegalMove, match="costs 4 coins with the fee, and you have 3"):
        table.play(take("guard-1"))
    alone_in_the_bay = Table(seat(), seat(3), bay="guard-1").play("stop", "pass")
    assert alone_in_the_bay.happened("skip")[0]["why"] == "too_dear"


def test_traders_and_brokers_work_for_followers():
    seats = seat(), seat(1, "trader-aqua-1"), seat(3, "broker-2")
    table = Table(*seats, bay="aqua-c1-d1 guard-1").play("stop", "pass")
    assert table.play(take("aqua-c1-d1"), take("guard-1")).coins == [5, 2, 0]


def test_bosses_give_a_follower_no_second_card():
    table = Table(seat(), seat(12, "boss-0"), bay="boss-0 aqua-c1-d1").play("stop", "pass")
    assert table.play(take("boss-0")).story == ["take", "clear", "turn"]


def test_a_dockmaster_earns_at_five_cards_and_not_at_four():
    seats = seat(0, "dockmaster-1 dockmaster-2"), seat(0, "dockmaster-2")
    table = Table(*seats, bay=FOUR_CORPORATIONS + " guard-1").play("stop")
    assert table.coins == [4, 0]
    assert table.play(take("guard-1"), "pass").coins == [1, 0]


def test_a_dockmaster_earns_once_and_in_time_to_pay_the_fee():
    seats = seat(0, "dockmaster-1"), seat(0, "dockmaster-2")
    table = Table(*seats, bay=FOUR_CORPORATIONS + " pilot-1 guard-2").play("stop")
    table.play(take("aqua-c1-d1"), "pass")
    assert (table.coins, table.to_move) == ([3, 2], 1)


def test_a_scavenger_earns_at_an_empty_bay_only_in_the_turn_of_another():
    table = Table(seat(0, "scavenger-1"), seat(0, "scavenger-2"))
    assert table.reveal("mission-ark").play("stop").coins == [0, 1]


def test_a_scavenger_earns_when_an_earlier_follower_has_emptied_the_bay():
    table = Table(seat(0), seat(1), seat(0, "scavenger-1"), bay="aqua-c1-d1")
    assert table.play("stop", "pass", take("aqua-c1-d1")).coins == [1, 1, 1]
