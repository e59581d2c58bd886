import json

import pytest

from orbit.tuning.selfplay import plain_options
from tests.orbit.helpers import GAME, Table, all_cards, decisions, random_game, seat, take


def counted_risk(state):
    """The risk, found by trying every card that could come."""
    drawing, events = GAME.play(state, {"do": "reveal"})
    outcomes = [GAME.draw(drawing, card) for card in GAME.pile(drawing)]
    waiting = [after for after, _events in outcomes if after.waiting]

    def jams(events):
        return any(event["type"] == "jam" for event in events)

    return {
        "jam": sum(jams(drawn) for _after, drawn in outcomes),
        "of": len(outcomes),
        "repellable": sum(jams(GAME.play(after, {"do": "dock"})[1]) for after in waiting),
        "reshuffle": any(event["type"] == "reshuffle" for event in events),
    }


@pytest.mark.parametrize("players", [1, 3])
def test_the_shown_jam_risk_is_exact(players):
    states = [state for state in decisions(players, seed=3) if state.phase == "docking"]
    risks = [GAME.view(state)["risk"] for state in states]
    assert risks == [counted_risk(state) for state in states]
    assert any(risk["jam"] and risk["repellable"] for risk in risks)


def test_with_an_empty_pile_the_risk_comes_from_the_discard():
    table = Table(seat(crew="guard-1"), bay="aqua-c3-d5 nox-c1-d2", pile="")
    risk = {"jam": 14, "of": 117, "repellable": 4, "reshuffle": True}
    assert table.view["risk"] == counted_risk(table.state) == risk


def test_each_seat_learns_what_the_bay_and_the_missions_mean_for_it():
    seats = seat(3, "trader-aqua-1 pilot-1"), seat(3, "guard-1 broker-2 pilot-1 android-1")
    table = Table(*seats, bay="aqua-c2-d1 pilot-1 guard-1", missions="mission-convoy mission-ark")
    mine, theirs = table.view["seats"]
    assert (mine["amounts"], mine["affords"], mine["repels"]) == ([3, 4, 3], [0, 2], [])
    assert (theirs["amounts"], theirs["affords"], theirs["repels"]) == ([2, 3, 2], [0, 2], [0])
    assert (mine["fee"], theirs["fee"]) == (0, 1)
    assert (mine["ready"], mine["lacks"]) == ([], [1, 2])
    assert (theirs["ready"], theirs["lacks"]) == (["mission-convoy"], [0, 1])
    assert mine["enables"] == {"pilot": ["mission-convoy"], "android": ["mission-convoy"]}
    assert set(theirs["enables"]) == {"pilot", "colonist", "android"}


@pytest.mark.parametrize("players", [1, 2, 5])
def test_the_view_offers_exactly_the_legal_moves(players):
    for state in decisions(players, seed=1):
        view = GAME.view(state)
        offered = [{"do": name} for name in view["can"]]
        offered += map(take, dict.fromkeys(view["bay"][place] for place in view["takeable"]))
        offered += [
            {"do": "mission", "card": each["card"], "give": payment["give"]}
            for each in view["doable"]
            for payment in each["payments"]
        ]
        assert offered == GAME.legal(state)
        assert view == json.loads(json.dumps(view))


def show(event, shown):
    """What a table does with an event, knowing no rule."""
    kind, bay = event["type"], shown["bay"]
    if event.get("to") == "bay" or (kind == "dock" and not event["jams"]):
        bay.append(event["card"])
    elif kind == "take":
        assert bay.pop(event["index"]) == event["card"]
    elif kind in ("jam", "clear"):
        assert event["cards"][: len(bay)] == bay
        bay.clear()
    if "vp" in event:
        shown["vp"][event["seat"]] = event["vp"]
    shown["purses"] = event.get("purses", shown["purses"])


@pytest.mark.parametrize("players", [1, 2, 5])
def test_the_events_lead_from_each_view_to_the_next_and_no_card_is_lost(players):
    box = all_cards(GAME.start(plain_options(players)))
    shown = {"bay": [], "vp": [0] * players, "purses": [3] * players}
    for state, events in random_game(plain_options(players), seed=2):
        for event in events:
            show(event, shown)
        assert shown == {"bay": list(state.bay), "vp": GAME.scores(state), "purses": state.purses}
        assert all_cards(state) == box
