"""Each feat, in play that earns it and in play that just misses."""

from lobby.contract.ladder import Step, Story
from orbit.ladder import LADDER
from tests.orbit.helpers import FOUR_CORPORATIONS, Table, mission, seat, take

WON, SHARED, LOST = [1, 2], [1, 1], [2, 1]
JAM = ["aqua-c2-d1", "aqua-c3-d2"]


def earned(table, *moves, ranks=LOST, by="player"):
    """Seat 0's badges. A card's id stands for revealing it."""
    steps = []
    for move in moves:
        author = by if table.to_move == 0 else "other"
        is_card = isinstance(move, str) and "-" in move
        steps.append(Step(author, (table.reveal if is_card else table.play)(move).events))
    return {badge.name for badge in LADDER.badges if badge.is_earned(Story(0, steps, ranks))}


def duel(crew="", **position):
    return Table(seat(crew=crew), seat(coins=30), **position)


def test_five_corporations_must_be_in_the_bay_when_you_stop():
    five = ["nox-c1-d2", "stop"]
    assert earned(duel(bay=FOUR_CORPORATIONS), *five) == {"five_corporations"}
    assert earned(duel(bay=FOUR_CORPORATIONS), "stop") == set()
    assert earned(duel(bay=FOUR_CORPORATIONS), "nox-c1-d2", "nox-c2-d4") == set()
    assert earned(duel(bay=FOUR_CORPORATIONS, active=1), *five) == set()
    assert earned(duel(bay=FOUR_CORPORATIONS), *five, by="stand_in") == set()


def test_three_missions():
    needs = {"convoy": "pilot-1", "probe": "scientist-1", "outpost": "colonist-1"}
    moves = [mission(f"mission-{name}", f"{who} {who}") for name, who in needs.items()]
    crew, missions = " ".join([*needs.values()] * 2), " ".join(move["card"] for move in moves)
    assert earned(duel(crew, missions=missions), *moves) == {"three_missions"}
    assert earned(duel(crew, missions=missions), *moves[:2]) == set()


def test_three_freighters_must_be_repelled_in_one_turn():
    two = ["helios-c1-d1", "repel", "aqua-c1-d1", "repel"]
    third = ["flora-c1-d1", "repel"]
    assert earned(duel("guard-1"), *two, *third) == {"sharpshooter"}
    assert earned(duel("guard-1"), *two, *third, by="stand_in") == set()
    assert earned(Table(seat(crew="guard-1")), *two, "stop", *third) == set()


def test_a_win_without_a_jam_of_your_own():
    assert earned(duel(active=1), *JAM, "guard-1", ranks=WON) == {"no_jam"}
    assert earned(duel(), *JAM, ranks=WON) == set()
    assert earned(duel(), "guard-1", ranks=SHARED) == set()
    assert earned(duel(), "guard-1", ranks=WON, by="stand_in") == set()
    assert earned(Table(seat()), "guard-1", ranks=[1]) == set()


def test_four_cards_in_one_turn():
    moves = ["stop", *map(take, FOUR_CORPORATIONS.split())]
    assert earned(duel("boss-0 boss-0", bay=FOUR_CORPORATIONS), *moves) == {"big_haul"}
    assert earned(duel("boss-0 boss-0", bay=FOUR_CORPORATIONS), *moves[:-1]) == set()


def test_five_coins_from_one_freighter_and_not_for_a_person():
    moves = ["aqua-c4-d5", "stop", take("aqua-c4-d5")]
    assert earned(duel("trader-aqua-1"), *moves) == {"rich_freight"}
    assert earned(duel("trader-nox-1"), *moves) == set()
    assert earned(Table(seat(coins=30), bay="broker-3"), "stop", take("broker-3")) == set()


def test_a_win_from_five_victory_points_behind():
    def behind_by_three_and(card, ranks):
        table = Table(seat(), seat(30, "broker-3"), bay=card, active=1)
        return earned(table, "stop", take(card), ranks=ranks) - {"no_jam"}

    assert behind_by_three_and("guard-2", WON) == {"comeback"}
    assert behind_by_three_and("guard-1", WON) == set()
    assert behind_by_three_and("guard-2", LOST) == set()
