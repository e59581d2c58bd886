import json
from itertools import product

import pytest

from lobby.records.errors import RecordError
from lobby.records.format import parse
from lobby.records.referee import verdict
from tests.support.needs import SHARED, needs_shared


@needs_shared
@pytest.mark.parametrize(
    ("game", "name"),
    [*product(["borgo", "orbit"], ["cases", "games"]), ("borgo", "real-games")],
)
def test_every_record_replays_to_what_it_expects(game, name):
    lines = (SHARED / game / f"{name}.jsonl").read_text().splitlines()
    assert lines
    for number, record in enumerate(map(json.loads, lines), 1):
        try:
            answer = verdict(parse(record))
        except RecordError as error:
            answer = error.answer()
        assert {key: answer.get(key) for key in record["expect"]} == record["expect"], number
