"""Each feat, in a position that earns it and in one that just misses."""

import pytest

from borgo.ladder import LADDER
from borgo.rules.regions import AREAS
from lobby.contract.ladder import Step, Story
from tests.borgo.boards import board

VILLAS = """
    B0  B0     B0     B0     B0
    B0  B0:a0  B0:a0  B0:{}0 B0
    B0  B0     ?      B0     B0
"""
CROSS = """
    .   E2:a0  .
    E1  ?      E3
    .   E0     .
"""
BIG_BORGO = "E1:a0 F0 F0 F0 F0 F0 F0 G0 ?"


def earned(text, tile, *, figures_by="player", last_by="player", is_last=False):
    """Seat a's badges, once the tile lies on the question mark."""
    before = board(text, pile=tile[:-1] if is_last else None)
    laid = [
        {"type": "laid", "tile": area // AREAS, "figure": area % AREAS}
        for area, seat in before.state.land.figures()
        if seat == before.first
    ]
    steps = [Step(figures_by, laid), Step(last_by, before.lay(tile).events)]
    story = Story(before.first, steps, [1, 1])
    return {badge.name for badge in LADDER.badges if badge.is_earned(story)}


def road(tiles):
    return f"A3:a0 {'U0 ' * (tiles - 2)} ?"


def field(borgos):
    return f"E1:a1 E3 {'E1 E3 ' * (borgos - 1)}\n{'B0 ' * (2 * borgos - 1)} ?"


@pytest.mark.parametrize(
    ("badges", "feat", "near_miss"),
    [
        ({"big_borgo"}, (BIG_BORGO, "E3"), (BIG_BORGO.replace("G0", ""), "E3")),
        ({"long_road"}, (road(10), "A1"), (road(9), "A1")),
        ({"three_villas", "three_at_once"}, (VILLAS.format("a"), "B0"), (VILLAS.format("b"), "B0")),
        ({"takeover"}, ("E1:a0 G0:a0 G0:b0 ?", "E3"), ("E1:a0 G0:b0 ?", "E3")),
        ({"takeover"}, ("E1:a0 G0:a0 G0:b0 ?", "E3"), ("E1:a0 G0:a0 ?", "E3")),
        ({"duomo"}, (CROSS, "DU0"), (CROSS, "C0")),
    ],
)
def test_a_feat_earns_its_badge_and_a_near_miss_does_not(badges, feat, near_miss):
    assert earned(*feat) == badges
    assert earned(*near_miss) == set()


def test_a_field_needs_eight_finished_borgos():
    assert earned(field(8), "B0", is_last=True) == {"rich_field"}
    assert earned(field(7), "B0", is_last=True) == set()


def test_an_open_road_earns_nothing_at_the_end():
    assert earned(road(11), "U0", is_last=True) == set()


def test_a_borgo_that_a_rival_holds_is_not_yours():
    assert earned(BIG_BORGO.replace("G0", "G0:b0 G0:b0"), "E3") == set()


def test_a_rival_may_finish_your_villas_but_that_is_no_keystone_of_yours():
    assert earned(VILLAS.format("a"), "B0", last_by="other") == {"three_villas"}


def test_what_a_stand_in_set_or_finished_does_not_count():
    assert earned(BIG_BORGO, "E3", figures_by="stand_in") == set()
    assert earned(BIG_BORGO, "E3", last_by="stand_in") == set()
    assert earned(field(8), "B0", last_by="stand_in", is_last=True) == {"rich_field"}
