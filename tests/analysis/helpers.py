"""Asking as the board's scripts do, and trees of the tiny game."""

import gzip
import json
from random import Random

from django.test import Client

from lobby.board import playing
from lobby.contract import games
from tests.tables.helpers import GIVE, KEEP, person

OPTIONS = {"players": 2, "short": False}
FORKED = {"options": OPTIONS, "nodes": [[-1, None, ["6"]], [0, KEEP, ["1"]], [0, GIVE, ["2"]]]}


def line(*draws, options=OPTIONS):
    """Every card but the last is kept."""
    nodes = [[n - 1, KEEP if n else None, [card] if card else []] for n, card in enumerate(draws)]
    return {"options": options, "nodes": nodes}


def random_record(slug, seed, moves=10_000, **options):
    game, rng = games()[slug], Random(seed)
    options = {**game.info.defaults, **options}
    steps = [playing.start(game, options, rng=rng)]
    while len(steps) <= moves and (legal := game.legal(steps[-1].state)):
        steps.append(playing.play(game, steps[-1].state, rng.choice(legal), rng=rng))
    return {
        "format": 1,
        "game": slug,
        "options": options,
        "draws": [item for step in steps for item in step.draws],
        "moves": [step.move for step in steps[1:]],
    }


class Reader:
    def __init__(self):
        self.user, self.client = person(), Client()
        self.client.force_login(self.user)

    def send(self, path, data, **headers):
        packed = gzip.compress(data if isinstance(data, bytes) else data.encode())
        return self.client.post(path, packed, content_type="application/gzip", headers=headers)

    def ask(self, what, tree, game="tiny", **fields):
        return self.send(f"/analysis/{game}/{what}/", json.dumps({"tree": tree, **fields})).json()

    def read(self, text, **headers):
        return self.send("/analysis/read", text, **headers).json()

    def opened(self, path):
        return self.client.get(path).context["page_data"]["analysis"]
