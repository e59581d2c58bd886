"""The fault run's checks find what they look for."""

from types import SimpleNamespace

import pytest

from tests.stack.faults import verdict


def row(seq, cause="person", seat=0, at=0):
    return {"seq": seq, "seat": seat, "cause": cause, "move": {"n": seq}, "at": at}


def stored(*rows, **fields):
    return {"status": "finished", "users": [7], "left": False, "rows": list(rows), **fields}


PERSON = SimpleNamespace(
    table_id="T",
    player=SimpleNamespace(id=7),
    rows={1: row(1), 2: row(2)},
    chosen={1: ({"n": 1}, 0), 2: ({"n": 2}, 0)},
    surprises=[],
    is_alive=lambda: False,
)


def problems(table):
    return [
        *verdict.every_acknowledged_move_is_there_once([PERSON], table),
        *verdict.the_game_ended_without_a_penalty([PERSON], table),
    ]


def test_a_whole_game_passes():
    assert problems(stored(row(1), row(2))) == []


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (stored(row(1)), "is stored as None"),
        (stored(row(1), row(2), row(2)), "gaps or doubles"),
        (stored(row(1), row(2), {**row(2), "seq": 3}), "once each"),
        (stored(row(1), row(2), row(3, "timeout")), "had a timeout"),
        (stored(row(1), row(2), left=True), "having left"),
        (stored(row(1), row(2), status="running"), "did not end"),
    ],
)
def test_a_lost_move_a_doubled_one_and_a_penalty_are_found(table, cause):
    assert cause in " ".join(problems(table))


@pytest.mark.parametrize(("timeout_at", "holds"), [(None, False), (14, False), (24, True)])
def test_the_control_clock_must_run_out_but_only_after_the_outage(timeout_at, holds):
    rows = [row(1, "start"), *([row(2, "timeout", at=timeout_at)] if timeout_at else [])]
    assert (not list(verdict.the_clock_ran_but_not_in_the_outage(stored(*rows), 13, 10))) == holds


def test_only_rqs_word_of_a_lost_redis_may_be_a_traceback():
    entry = "2027-01-01 10:00:00,000 ERROR {}: oh\nTraceback\n{}\n"
    allowed = entry.format("rq.worker", "redis.exceptions.ConnectionError")
    assert not list(verdict.nothing_crashed(allowed))
    assert list(verdict.nothing_crashed(allowed + entry.format("rq.worker", "KeyError")))
