import pytest

from lobby.contract import BadDraw, IllegalMove
from tests.orbit.helpers import GAME, Table, seat, take


def test_a_turn_begins_with_a_reveal():
    table = Table(seat(), seat())
    assert table.legal == [{"do": "reveal"}]
    with pytest.raises(IllegalMove, match="before you have revealed"):
        table.play("stop")


def test_persons_and_freighters_go_to_the_bay_and_missions_beside_it():
    table = Table(seat(), seat()).reveal("pilot-1 aqua-c1-d1 pilot-1 mission-ark")
    assert table.state.bay == ("pilot-1", "aqua-c1-d1", "pilot-1")
    assert table.state.missions == ("mission-ark",)
    assert table.story == ["reveal", "new_mission"]
    assert table.legal == [{"do": "reveal"}, {"do": "stop"}]


def test_nothing_is_taken_while_docking():
    with pytest.raises(IllegalMove, match="While docking"):
        Table(seat(), bay="aqua-c1-d1").play(take("aqua-c1-d1"))


def test_a_second_freighter_of_a_corporation_jams_the_bay_and_nobody_takes_anything():
    table = Table(seat(), seat()).reveal("aqua-c1-d1 guard-1 aqua-c3-d5")
    assert table.story == ["reveal", "jam", "turn"]
    assert table.discard == ["aqua-c1-d1", "aqua-c3-d5", "guard-1"]
    assert (table.state.bay, table.coins, table.to_move) == ((), [3, 3], 1)
    assert [each.stats.jams for each in table.state.seats] == [1, 0]


def test_a_trader_is_no_freighter_of_her_corporation():
    table = Table(seat()).reveal("trader-nox-1 nox-c1-d2 trader-nox-1")
    assert len(table.state.bay) == 3


def test_every_scavenger_earns_at_a_jam_its_owners_too():
    table = Table(seat(0, "scavenger-1"), seat(0, "scavenger-2 scavenger-2"), seat(0))
    assert table.reveal("nox-c1-d2 nox-c1-d2").coins == [1, 2, 0]


def test_lasers_equal_to_the_defence_may_repel_and_are_not_used_up():
    table = Table(seat(crew="guard-1 mercenary-1"), bay="flora-c1-d1")
    table.reveal("flora-c2-d3").play("repel").reveal("flora-c3-d3").play("repel")
    assert table.state.bay == ("flora-c1-d1",)
    assert table.discard == ["flora-c2-d3", "flora-c3-d3"]
    assert table.state.seats[0].stats.repelled == 2


def test_a_freighter_with_more_defence_docks_by_itself():
    assert Table(seat(crew="guard-1")).reveal("nox-c1-d2").state.bay == ("nox-c1-d2",)


def test_some_freighters_cannot_be_repelled():
    table = Table(seat(crew="guard-1 " * 7 + "mercenary-1"), bay="nox-c1-d2")
    assert "jam" in table.reveal("nox-c4-dx").story


def test_a_waiting_freighter_must_be_repelled_or_docked_first():
    table = Table(seat(crew="guard-1 pilot-1 pilot-1"), missions="mission-convoy")
    assert table.reveal("aqua-c1-d1").legal == [{"do": "repel"}, {"do": "dock"}]
    with pytest.raises(IllegalMove, match="repelled or docked first"):
        table.play("stop")
    assert table.play("dock").state.bay == ("aqua-c1-d1",)


def test_you_may_dock_a_freighter_that_jams_the_bay():
    table = Table(seat(crew="guard-1"), seat(), bay="aqua-c3-d5").reveal("aqua-c1-d1")
    assert table.view["waiting"] == {"card": "aqua-c1-d1", "jams": True, "amount": 1}
    assert table.play("dock").story == ["dock", "jam", "turn"]


def test_a_levy_halves_twelve_coins_or_more_and_leaves_the_odd_one():
    table = Table(seat(11), seat(12), seat(13), seat(0, "guard-1")).reveal("levy-lasers")
    assert table.coins == [11, 6, 7, 1]
    assert table.discard == ["levy-lasers"]


def test_a_levy_pays_only_after_it_has_collected():
    assert Table(seat(11), seat(3, "pilot-1")).reveal("levy-vp").coins == [12, 3]


@pytest.mark.parametrize("levy", ["levy-lasers", "levy-vp"])
def test_a_levy_pays_all_who_tie_even_at_zero(levy):
    assert Table(seat(), seat(), seat()).reveal(levy).coins == [4, 4, 4]


@pytest.mark.parametrize("levy", ["levy-lasers", "levy-vp"])
def test_alone_every_levy_pays_you(levy):
    assert Table(seat(3, "broker-3")).reveal(levy).coins == [4]


def test_the_discard_becomes_the_pile_only_when_a_card_is_to_be_revealed():
    table = Table(seat(), pile="guard-3").reveal("guard-3")
    assert (table.view["pile"], table.view["discard"]) == (0, 119)
    table.reveal("pilot-1")
    assert table.story == ["reshuffle", "reveal"]
    assert (table.view["pile"], table.view["discard"]) == (118, 0)


@pytest.mark.parametrize("item", ["guard-3", "no-such-card", "", None, ["guard-1"]])
def test_only_what_the_pile_holds_can_be_drawn(item):
    table = Table(seat(), bay="guard-3").play("reveal")
    with pytest.raises(BadDraw, match="The pile holds no"):
        GAME.draw(table.state, item)


def test_no_card_is_drawn_without_a_reveal():
    with pytest.raises(BadDraw, match="No card is to be drawn"):
        GAME.draw(Table(seat()).state, "guard-1")
