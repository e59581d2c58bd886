import json
from random import Random

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from lobby.contract import LEVELS, games
from tests.support.games import spread


def test_the_tests_own_game_is_plugged_in_beside_the_others():
    assert {"borgo", "orbit", "tiny"} <= games().keys()


def test_views_and_events_are_json_and_take_time_to_show(variant):
    game, played = variant
    for state in [*spread(played.states, 10), played.states[-1]]:
        assert json.loads(json.dumps(game.view(state), allow_nan=False))
    for events in played.events[1:]:
        assert all(event["type"] for event in json.loads(json.dumps(events, allow_nan=False)))
        assert game.showing_ms(events) > 0
    assert game.showing_ms([]) == 0
    assert all(str(label) for label in game.describe(played.record["options"]))


def test_a_game_brings_its_table_cover_and_rules(game):
    slug = game.info.slug
    for name in ("table.js", "table.css", "cover.svg"):
        assert finders.find(f"{slug}/{name}"), name
    assert "<p" in render_to_string(f"{slug}/rules.html", {"game": game, "info": game.info})


def test_a_game_offers_settings_that_fit_together(game):
    info = game.info
    assert info.clocks[0].name == "clock"
    assert all(clock.default in clock.choices for clock in info.clocks)
    assert all(isinstance(info.defaults[switch.name], bool) for switch in info.switches)
    assert set(info.levels) == set(LEVELS)


def test_the_same_day_gives_the_same_options(game):
    assert all(game.daily_options(Random(n)) == game.daily_options(Random(n)) for n in range(20))
