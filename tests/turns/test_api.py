"""Days, deadlines and standing orders by the HTTP API."""

import time

import pytest

from tests.turns.helpers import DAY


def test_a_slow_table_is_opened_joined_and_ordered(live):
    host, guest = live.player(), live.player()
    opened = host.open_table("orbit", "people", days=3)
    assert (opened["days"], opened["clocks"], opened["deadline"]) == (3, {}, None)
    path = f"tables/{opened['id']}"
    table = guest.post(f"{path}/join")
    assert table["status"] == "running"
    left = table["deadline"] / 1000 - time.time() - live.clock.ahead
    assert left == pytest.approx(3 * DAY, abs=60)
    assert guest.post(f"{path}/order", order="pass")["seq"] == table["seq"]
    refusal = guest.request("POST", f"{path}/order", json={"order": "win"})
    assert (refusal.status_code, refusal.json()["error"]) == (422, "bad_order")


def test_bad_days_are_refused_and_no_stake_is_held(live):
    host = live.player()
    for settings in (
        {"days": 2},
        {"days": "3"},
        {"days": True},
        {"days": 3, "clock": 60},
        {"days": 3, "clocks": {"follow": 30}},
        {"days": 3, "bank": {"minutes": 5, "increment": 0}},
        {"days": 3, "mode": "daily", "stake": 0},
    ):
        body = {"game": "orbit", "mode": "people", "stake": 50, **settings}
        assert host.request("POST", "tables", json=body).status_code == 422, settings
    assert (host.get("tables"), host.get("me")["taler"]) == ([], 500)


def test_reading_a_finished_table_reads_its_notice(live):
    host, guest = live.player(), live.player()
    path = f"tables/{host.open_table('orbit', 'people', days=3)['id']}"
    guest.post(f"{path}/join")
    live.clock.advance(90)
    guest.post(f"{path}/resign")
    assert [it["read"] for it in host.get("inbox")["notices"]] == [False]
    host.get(path)
    assert [it["read"] for it in host.get("inbox")["notices"]] == [True]
