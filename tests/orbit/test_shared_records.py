import json
from importlib.resources import files

import pytest

from lobby.records.errors import RecordError
from lobby.records.format import parse
from lobby.records.referee import verdict
from tests.support.needs import SHARED, needs_shared

pytestmark = needs_shared


@pytest.mark.parametrize("name", ["cases", "games"])
def test_every_record_replays_to_what_it_expects(name):
    lines = (SHARED / "orbit" / f"{name}.jsonl").read_text().splitlines()
    assert lines
    for number, record in enumerate(map(json.loads, lines), 1):
        try:
            answer = verdict(parse(record))
        except RecordError as error:
            answer = error.answer()
        assert {key: answer.get(key) for key in record["expect"]} == record["expect"], number


def test_the_cards_are_those_that_the_records_were_played_with():
    ours = (files("orbit") / "static/orbit/cards.json").read_text()
    assert json.loads(ours) == json.loads((SHARED / "orbit" / "cards.json").read_text())
