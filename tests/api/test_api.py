import pytest

from lobby import limits
from tests.tables.helpers import GIVE, KEEP, audit, person, run_what_is_due

pytestmark = pytest.mark.django_db
FIELDS = {"id", "game", "mode", "status", "seq", "seats", "you", "to_move", "legal", "view"}


def open_table(call, mode="computer", game="tiny", **settings):
    return call("POST", "tables", {"game": game, "mode": mode, **settings}, 201)


def test_a_token_is_needed(caller, client):
    assert caller("wrong")("GET", "me", expect=401) == "unauthorized"
    client.force_login(person())
    assert client.get("/api/v1/me").status_code == 401
    assert caller()("GET", "me")["taler"] == 500


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_a_table_needs_only_game_and_mode(caller, game):
    call = caller()
    opened = open_table(call, game=game)
    run_what_is_due()
    table = call("GET", f"tables/{opened['id']}")
    assert table.keys() >= FIELDS
    assert (table["status"], table["result"], table["you"]) == ("running", None, table["to_move"])
    assert {seat["computer"] for seat in table["seats"]} == {None, "normal"}
    move = {"seq": table["seq"], "move": table["legal"][0]}
    assert call("POST", f"tables/{table['id']}/moves", move)["seq"] == table["seq"] + 1
    assert call("GET", f"tables/{table['id']}/record")["moves"][-1] == move["move"]


def test_people_join_start_play_and_are_paid(caller):
    host, other, watcher = caller(), caller(), caller()
    table = open_table(host, "people", stake=50, clock=30)
    path = f"tables/{table['id']}"
    assert (table["status"], table["legal"], table["view"]) == ("waiting", [], None)
    assert other("POST", f"{path}/join")["seq"] == table["seq"] + 1
    assert watcher("POST", f"{path}/join", expect=409) == "full"
    assert other("POST", f"{path}/start", expect=403) == "not_host"
    table = host("POST", f"{path}/start", {"fill": False})
    assert (watcher("GET", path)["you"], watcher("GET", path)["legal"]) == (None, [])
    hosts_seat = table["you"]
    while table["status"] == "running":
        call, move = (host, KEEP) if table["to_move"] == hosts_seat else (other, GIVE)
        table = call("POST", f"{path}/moves", {"seq": table["seq"], "move": move})
    assert table["result"]["ranks"][hosts_seat] == 1
    assert [call("GET", "me")["taler"] for call in (host, other)] == [550, 450]
    assert host("POST", f"{path}/leave", expect=409) == "over"
    audit()


def test_a_leavers_points_are_minus_ten(caller):
    host, other = caller(), caller()
    path = f"tables/{open_table(host, 'people')['id']}"
    other("POST", f"{path}/join")
    host("POST", f"{path}/start")
    table = other("POST", f"{path}/leave")
    assert table["seats"][table["you"]]["left"]
    assert host("POST", f"{path}/leave")["result"]["points"][table["you"]] == -10


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"seq": 0, "move": KEEP}, 409, "stale_seq"),
        ({"move": {"do": "burn"}}, 422, "illegal_move"),
        ({"move": {}}, 422, "malformed_move"),
        ({"move": "keep"}, 422, "malformed"),
        ({"seq": True, "move": KEEP}, 422, "malformed"),
        ({"move": {"do": "x" * 2000}}, 413, "move_too_large"),
        ({"move": {"do": "x" * 70_000}}, 413, "too_large"),
        (b"{", 422, "malformed"),
        (b"\xff\xfe", 422, "malformed"),
        (b"[]", 422, "malformed"),
        (b"", 422, "malformed"),
        (b"[" * 30_000 + b"]" * 30_000, 422, "too_deep"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_move_gets_its_own_error(caller, body, status, code):
    call = caller()
    path = f"tables/{open_table(call)['id']}"
    run_what_is_due()
    before = call("GET", path)
    body = body if isinstance(body, bytes) else {"seq": before["seq"], **body}
    assert call("POST", f"{path}/moves", body, status) == code
    assert call("GET", path) == before


@pytest.mark.parametrize(
    "settings", [{"stake": 7}, {"clock": 1}, {"level": "x"}, {"options": {"players": 9}}]
)
def test_a_setting_outside_the_list_is_422(caller, settings):
    call = caller()
    call("POST", "tables", {"game": "borgo", "mode": "people", **settings}, 422)
    assert call("GET", "tables") == []


def test_what_does_not_exist_is_told_as_json(caller):
    call = caller()
    assert call("GET", "tables/nothing", expect=404) == "no_such_table"
    assert call("GET", "tables/%00", expect=404) == "no_such_table"
    assert call("GET", "chairs", expect=404) == "no_such_route"
    assert call("DELETE", "me", expect=405) == "wrong_method"


def test_a_token_may_make_a_hundred_requests_a_second(caller, monkeypatch):
    monkeypatch.setattr(limits, "_window", lambda seconds: 0)
    monkeypatch.setattr(limits, "KEPT_LONGER", 600)
    call, other = caller(), caller()
    for _ in range(100):
        call("GET", "me")
    assert call("GET", "me", expect=429) == "too_fast"
    other("GET", "me")


def test_openapi_needs_no_token_and_lists_the_routes(client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    assert {"/api/v1/me", "/api/v1/tables/{table_id}/moves"} <= paths.keys()
