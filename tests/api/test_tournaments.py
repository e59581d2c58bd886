"""Tournaments by the API, in the shapes that programs rely on."""

import pytest

from lobby.tables.core import store
from tests.tables.helpers import At

pytestmark = pytest.mark.django_db

SWISS = {"name": "Cup", "game": "tiny", "format": "swiss"}


def test_a_tournament_from_opening_to_prizes(caller):
    organiser, *players = (caller() for _ in range(4))
    by_name = {player("GET", "me")["name"]: player for player in players}
    table = {"options": {"short": True}, "bank": {"minutes": 3}, "aids": False}
    made = organiser("POST", "tournaments", {**SWISS, "rounds": 1, "fee": 10, "table": table}, 201)
    path = f"tournaments/{made['id']}"
    assert (made["status"], made["rounds"], made["standings"]) == ("open", [], [])
    assert organiser("GET", "tournaments") == [made["id"]]
    for player in players:
        player("POST", f"{path}/join")
    assert players[0]("POST", f"{path}/join", expect=409) == "joined_already"
    assert players[0]("POST", f"{path}/play", expect=409) == "not_started"
    assert players[0]("POST", f"{path}/next", expect=403) == "not_organiser"

    [[game, bye]] = organiser("POST", f"{path}/next")["rounds"]
    assert (game["scores"], game["wins"], bye["table"], bye["wins"]) == (None, None, None, [1])
    assert organiser("POST", f"{path}/next", expect=409) == "games_run"
    assert organiser("POST", f"{path}/play", expect=403) == "not_entered"
    first, second = (by_name[name] for name in game["players"])
    assert second("POST", f"{path}/play")["status"] == "waiting"
    table = first("POST", f"{path}/play")
    assert (table["id"], table["status"], table["you"]) == (game["table"], "running", 0)
    assert (table["bank"]["minutes"], table["aids"]) == (3, False)
    move = {"seq": table["seq"], "move": {"do": "keep"}}
    score = first("POST", f"tables/{table['id']}/moves", move)["view"]["scores"][0]
    second("POST", f"tables/{table['id']}/resign")

    closed = organiser("POST", f"{path}/next")
    assert closed["rounds"][0][0] == {**game, "scores": [score, 0], "wins": [1, 0]}
    fields = ("rank", "name", "wins", "buchholz", "difference", "prize")
    assert [tuple(it[name] for name in fields) for it in closed["standings"]] == [
        (1, game["players"][0], 1, 0, score, 30),
        (2, bye["players"][0], 1, 0, 0, 0),
        (3, game["players"][1], 0, 0, -score, 0),
    ]
    assert (closed["status"], first("GET", "me")["taler"]) == ("finished", 520)


def test_the_organiser_admits_withdraws_and_calls_off(caller):
    organiser, other, late = (caller() for _ in range(3))
    named = {"name": late("GET", "me")["name"]}
    settings = {**SWISS, "format": "round_robin", "rounds": 2, "table": {"clock": None}}
    path = f"tournaments/{organiser('POST', 'tournaments', settings, 201)['id']}"
    for player in (organiser, other):
        player("POST", f"{path}/join")
    organiser("POST", f"{path}/next")
    assert other("POST", f"{path}/play")["clocks"] == {}
    assert late("POST", f"{path}/join")["asking"] == [named["name"]]
    assert late("POST", f"{path}/admit", named, 403) == "not_organiser"
    assert organiser("POST", f"{path}/admit", {"name": "Nobody\0"}, 404) == "no_such_entrant"
    assert len(organiser("POST", f"{path}/admit", named)["standings"]) == 3
    organiser("POST", f"{path}/withdraw", named)
    assert sum(it["withdrawn"] for it in other("POST", f"{path}/leave")["standings"]) == 2
    assert organiser("POST", f"{path}/call_off")["status"] == "aborted"


def test_bad_requests_get_clear_errors(caller):
    ada = caller()
    for wrong, code in [
        ({"rounds": 0}, "malformed"),
        ({"rounds": 10**30}, "bad_setting"),
        ({"format": "ladder"}, "malformed"),
        ({"game": "chess"}, "bad_setting"),
        ({"name": ""}, "bad_text"),
        ({"table": {"stake": 10}}, "malformed"),
        ({"table": {"options": {"players": "two"}}}, "bad_setting"),
        ({"table": {"clock": 60, "days": 1}}, "bad_setting"),
    ]:
        assert ada("POST", "tournaments", {**SWISS, **wrong}, 422) == code
    assert ada("GET", "tournaments/none%00", expect=404) == "no_such_tournament"
    assert ada("GET", "tournaments") == []


def test_a_duplicates_rounds_are_its_deals(caller):
    organiser, ada, bob = (caller() for _ in range(3))
    table = {"options": {"short": True}, "level": "easy"}
    settings = {**SWISS, "format": "duplicate", "rounds": 2, "days": 3, "table": table}
    path = f"tournaments/{organiser('POST', 'tournaments', settings, 201)['id']}"
    ada("POST", f"{path}/join")
    assert organiser("POST", f"{path}/next")["rounds"] == [[], []]
    assert organiser("POST", f"{path}/next", expect=409) == "too_few"
    assert ada("GET", "inbox")["notices"][0]["kind"] == "tournament"
    bob("POST", f"{path}/join")
    played, unfinished = (player("POST", f"{path}/play")["id"] for player in (ada, bob))
    at = At(store.fetch(played))
    at.play_out()
    assert organiser("POST", f"{path}/next", expect=409) == "deals_run"
    first, second = organiser("GET", path)["rounds"]
    assert [(it["table"], it["scores"], it["wins"]) for it in first] == [
        (played, at.table.result["daily"][:1], [1]),
        (unfinished, None, None),
    ]
    assert second == []


def test_a_duplicate_can_be_played_without_aids(caller, client):
    ada, settings = caller(), {**SWISS, "format": "duplicate", "table": {"aids": False}}
    path = f"tournaments/{ada('POST', 'tournaments', settings, 201)['id']}"
    ada("POST", f"{path}/join")
    ada("POST", f"{path}/next")
    assert ada("POST", f"{path}/play")["aids"] is False
    assert client.get(f"/{path}/").status_code == 200
