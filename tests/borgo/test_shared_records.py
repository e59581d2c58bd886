import json

import pytest

from borgo.rules.tiles import KINDS, START
from lobby.records.errors import RecordError
from lobby.records.format import parse
from lobby.records.referee import verdict
from tests.support.needs import SHARED, needs_shared

pytestmark = needs_shared


@pytest.mark.parametrize("name", ["cases", "games"])
def test_every_record_replays_to_what_it_expects(name):
    lines = (SHARED / "borgo" / f"{name}.jsonl").read_text().splitlines()
    assert lines
    for number, record in enumerate(map(json.loads, lines), 1):
        try:
            answer = verdict(parse(record))
        except RecordError as error:
            answer = error.answer()
        assert {key: answer.get(key) for key in record["expect"]} == record["expect"], number


def test_the_tiles_are_those_that_the_records_were_played_with():
    given = json.loads((SHARED / "borgo" / "tiles.json").read_text())
    assert (given["start"], list(given["kinds"])) == (START, list(KINDS))
    for name, facts in given["kinds"].items():
        kind = KINDS[name]
        assert (kind.count, kind.edges) == (facts["count"], facts["edges"])
        assert kind.extra == (facts["set"] == "osteria")
        for area, fact in zip(kind.areas, facts["areas"], strict=True):
            assert (area.type, area.sides) == (fact["type"], fact.get("sides", ""))
            assert list(area.halves) == fact.get("halves", [])
            assert list(area.borgos) == fact.get("borgos", [])
            assert area.towers == fact.get("towers", 0)
            assert area.special == fact.get("duomo", fact.get("osteria", False))
