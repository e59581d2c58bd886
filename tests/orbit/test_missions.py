import pytest

from lobby.contract import IllegalMove
from orbit.rules.cards import CARDS, MISSION_ROLES
from tests.orbit.helpers import Table, mission, seat, take

CONVOY = mission("mission-convoy", "pilot-1 pilot-1")


def test_a_mission_trades_persons_for_vp_and_coins():
    table = Table(seat(0, "pilot-1 pilot-1 guard-1"), missions="mission-convoy").play(CONVOY)
    doer = table.state.seats[0]
    assert (doer.coins, doer.crew, doer.vp, doer.stats.missions) == (2, ("guard-1",), 5, 1)
    assert (table.state.missions, table.discard) == ((), ["pilot-1", "pilot-1"])


def test_a_mission_is_no_reveal():
    table = Table(seat(0, "pilot-1 pilot-1"), missions="mission-convoy").play(CONVOY)
    assert table.legal == [{"do": "reveal"}]


def test_androids_stand_in_for_anyone_and_the_order_does_not_matter():
    table = Table(seat(0, "android-1 android-1 pilot-1"), missions="mission-deep-space")
    table.play(mission("mission-deep-space", "android-1 pilot-1 android-1"))
    assert table.state.seats[0].vp == 5


@pytest.mark.parametrize(
    "give",
    ["", "pilot-1", "pilot-1 colonist-1", "pilot-1 pilot-1", "pilot-1 android-1 colonist-1"],
)
def test_a_mission_needs_exactly_its_persons_from_your_crew(give):
    table = Table(seat(0, "pilot-1 colonist-1 android-1"), missions="mission-convoy")
    with pytest.raises(IllegalMove, match="needs exactly"):
        table.play(mission("mission-convoy", give))


def test_a_mission_must_be_open():
    with pytest.raises(IllegalMove, match="not an open mission"):
        Table(seat(0, "pilot-1 pilot-1")).play(CONVOY)


def test_any_number_of_missions_may_be_done_in_a_turn():
    crew = "pilot-1 pilot-1 colonist-1 colonist-1"
    table = Table(seat(0, crew), missions="mission-convoy mission-outpost")
    table.play(CONVOY, mission("mission-outpost", "colonist-1 colonist-1"))
    assert table.state.seats[0].vp == 8


def test_a_mission_may_follow_your_last_card():
    table = Table(seat(4, "pilot-1"), bay="pilot-1 aqua-c1-d1", missions="mission-convoy")
    assert table.play("stop", take("pilot-1")).legal == [{"do": "pass"}, CONVOY]
    with pytest.raises(IllegalMove, match="no more cards"):
        table.play(take("aqua-c1-d1"))
    assert table.play(CONVOY).story == ["mission", "clear", "turn"]


def test_a_missions_coins_can_pay_for_a_person():
    table = Table(seat(1, "pilot-1 pilot-1"), bay="guard-1", missions="mission-convoy")
    assert take("guard-1") in table.play("stop", CONVOY).legal


def test_no_mission_is_done_in_the_turn_of_another():
    table = Table(seat(), seat(3, "pilot-1 pilot-1"), bay="aqua-c1-d1", missions="mission-convoy")
    with pytest.raises(IllegalMove, match="turn of another"):
        table.play("stop", "pass", CONVOY)


def test_the_dialog_lists_each_payment_once_and_preselects_the_one_without_an_android():
    table = Table(seat(0, "pilot-1 pilot-1 pilot-1 android-1"), missions="mission-convoy")
    assert table.view["doable"] == [
        {
            "card": "mission-convoy",
            "vp": 4,
            "coins": 2,
            "payments": [
                {"give": ["pilot-1", "pilot-1"], "vp_lost": 2, "vp_after": 6},
                {"give": ["android-1", "pilot-1"], "vp_lost": 2, "vp_after": 6},
            ],
        }
    ]


def test_every_person_for_missions_has_one_vp_as_the_computers_assume():
    assert {card.vp for card in CARDS.values() if card.role in MISSION_ROLES} == {1}
