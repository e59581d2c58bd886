import json
from importlib.resources import files

from tests.support.needs import SHARED, needs_shared

pytestmark = needs_shared


def test_the_cards_are_those_that_the_records_were_played_with():
    ours = (files("orbit") / "static/orbit/cards.json").read_text()
    assert json.loads(ours) == json.loads((SHARED / "orbit" / "cards.json").read_text())
