import json

from borgo.rules.tiles import KINDS, START
from tests.support.needs import SHARED, needs_shared

pytestmark = needs_shared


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
