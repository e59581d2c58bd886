"""Seeded random games, played through the contract alone."""

import json
from dataclasses import dataclass
from functools import cache
from random import Random

from lobby import deal as dealer
from lobby.contract import games


@dataclass(frozen=True)
class Played:
    record: dict
    states: list  # before each move, and at the end
    events: list  # of the start, and of each move with its draws


def random_game(slug, seed=0, **options):
    """A whole game, dealt by the real dealer. Callers share it, so they must not change it."""
    return _random_game(slug, seed, json.dumps(options))


@cache
def _random_game(slug, seed, options_json):
    game, rng = games()[slug], Random(seed)
    secret, shares = rng.randbytes(32), [rng.randbytes(32) for _ in range(seed % 3)]
    deal = dealer.seed_of(secret, shares)
    options = {**game.info.defaults, **json.loads(options_json)}
    state, draws, opening = dealer.deal(game, game.start(options), deal, 0)
    states, events, moves = [state], [opening], []
    while game.to_move(state) is not None:
        assert len(moves) < 20_000, "the game does not end"
        moves.append(rng.choice(game.legal(state)))
        state, played = game.play(state, moves[-1])
        state, more, drawn = dealer.deal(game, state, deal, len(draws))
        draws += more
        states.append(state)
        events.append(played + drawn)
    revealed = {
        "hash": dealer.hash_of(secret).hex(),
        "secret": secret.hex(),
        "shares": [share.hex() for share in shares],
        "first_draw": 0,
    }
    record = {"format": 1, "game": slug, "options": options, "draws": draws, "moves": moves}
    return Played({**record, "deal": revealed}, states, events)


def spread(items, count):
    """About so many of the items, evenly spaced."""
    return items[:: max(1, len(items) // count)]
