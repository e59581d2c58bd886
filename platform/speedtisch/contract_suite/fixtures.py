"""Every test runs for every registered game, so a new game is tested by plugging it in."""

from random import Random

import pytest

from lobby.contract import games
from speedtisch.contract_suite.random_play import random_game


def few(info):
    """Three seats, or the nearest number that the game has."""
    return min(info.player_counts, key=lambda count: abs(count - 3))


def _variants():
    """Each game with few and many seats, each switch turned over, and as a daily deal."""
    for slug, game in games().items():
        info = game.info
        variants = {"default": {}, "full": {"players": info.max_players}}
        for switch in info.switches:
            variants[switch.name] = {
                "players": few(info),
                switch.name: not info.defaults[switch.name],
            }
        for day in range(3 if game.has_daily else 0):
            variants[f"daily{day}"] = game.daily_options(Random(day))
        for seed, (name, options) in enumerate(variants.items()):
            yield pytest.param((slug, seed, options), id=f"{slug}-{name}")


@pytest.fixture(params=games())
def game(request):
    return games()[request.param]


@pytest.fixture(params=list(_variants()))
def variant(request):
    """A game, and one random play of it."""
    slug, seed, options = request.param
    return games()[slug], random_game(slug, seed, **options)
