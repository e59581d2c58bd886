"""Match settings over the API."""

import pytest

from lobby import clock as site_clock
from lobby.jobs.models import Outage
from lobby.tables.models import Table
from tests.api.test_api import open_table

pytestmark = pytest.mark.django_db
BANK = {"minutes": 15, "increment": 5}


def started(host, other, **settings):
    path = f"tables/{open_table(host, 'people', **settings)['id']}"
    other("POST", f"{path}/join")
    return path, host("POST", f"{path}/start")


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_a_match_is_opened_played_and_resigned(caller, clock, settings, game):
    settings.SHOWING_FACTOR = 0
    host, other = caller(), caller()
    chosen = {"bank": BANK, "first": "host", "rated": False, "aids": False}
    path, table = started(host, other, game=game, **chosen)
    assert {name: table[name] for name in chosen} == chosen
    assert (table["you"], table["to_move"], table["clocks"]) == (0, 0, {})

    clock.advance(40)
    table = host("GET", path)
    assert table["banks"] == pytest.approx([860_000, 900_000], abs=3000)
    now = site_clock.millis(site_clock.seconds())
    assert table["deadline"] - now == pytest.approx(table["banks"][0], abs=1000)
    table = host("POST", f"{path}/moves", {"seq": table["seq"], "move": table["legal"][0]})
    assert table["banks"] == pytest.approx([865_000, 900_000], abs=3000)

    assert caller()("POST", f"{path}/resign", expect=403) == "not_seated"
    table = other("POST", f"{path}/resign")
    assert (table["status"], table["end_reason"], table["deadline"]) == (
        "finished",
        "resigned",
        None,
    )
    assert table["result"] == {"ranks": [1, 2], "points": [0, 0]}
    assert [seat["lost_by"] for seat in table["seats"]] == [None, "resigned"]
    assert other("POST", f"{path}/resign", expect=409) == "over"


def test_a_plain_table_has_no_banks_and_no_resigning(caller):
    host = caller()
    path, table = started(host, caller())
    assert [table[name] for name in ("banks", "first", "rated", "aids")] == [
        None,
        "lot",
        True,
        True,
    ]
    assert host("POST", f"{path}/resign", expect=409) == "no_resigning"


def test_a_spectator_reads_no_outage_off_a_bank(caller, clock):
    path, _ = started(caller(), caller(), bank=BANK)
    start = site_clock.seconds()
    clock.advance(600)
    Outage.objects.create(start=start, end=site_clock.seconds())
    assert caller()("GET", path)["banks"] == pytest.approx([900_000, 900_000], abs=3000)


def test_without_aids_nobody_is_sent_the_final_score_until_the_end(caller):
    host, watcher = caller(), caller()
    path, table = started(host, caller(), game="borgo", bank=BANK, aids=False)
    for view in (table["view"], watcher("GET", path)["view"]):
        assert (view["final"], view["closing"], view["scores"]) == (None, None, [0, 0])
    assert host("POST", f"{path}/resign")["view"]["final"] == [0, 0]


def test_bad_match_settings_open_no_table(caller):
    call = caller()
    bad = [
        {"bank": {"minutes": 4, "increment": 0}},
        {"bank": {"minutes": 0}},
        {"bank": {"minutes": 5, "increment": 3}},
        {"bank": {"minutes": "5"}},
        {"bank": {"minutes": 5, "delay": 5}},
        {"bank": {}},
        {"bank": BANK, "clock": 60},
        {"bank": BANK, "days": 3},
        {"first": "next"},
        {"rated": 0},
    ]
    special = [{"bank": BANK}, {"first": "host"}, {"rated": False}, {"aids": False}]
    bad += [{"mode": mode, **each} for mode in ("computer", "daily") for each in special]
    for each in bad:
        call("POST", "tables", {"game": "tiny", "mode": "people", **each}, expect=422)
    assert not Table.objects.exists()
