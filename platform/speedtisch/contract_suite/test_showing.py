import json
from random import Random

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from speedtisch.contract_suite.random_play import spread

MOST_LEVELS = 6  # the form for a new table has room for so many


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
    assert 0 < len(info.levels) <= MOST_LEVELS
    assert all(0 < len(level) <= 8 for level in info.levels)
    assert info.level_labels.keys() <= info.levels.keys()
    assert 2 <= info.min_players <= info.defaults["players"] <= info.max_players
    for players in info.player_counts:
        assert len(game.scores(game.start({**info.defaults, "players": players}))) == players


def test_the_same_day_gives_the_same_options(game):
    assert all(game.daily_options(Random(n)) == game.daily_options(Random(n)) for n in range(20))
