import json
from functools import cache

from lobby.contract import games
from lobby.records import referee
from lobby.records.format import parse
from lobby.records.puzzles.format import read, write
from tests.tiny.plug import Tiny
from tests.tiny.puzzles import TinyPuzzles

TINY = games()["tiny"]
COUNT = 20


def ship(monkeypatch, file, puzzles):
    """As a release with this set would."""
    write(file, puzzles)
    monkeypatch.setattr(Tiny, "puzzles", TinyPuzzles(file))


def answer(client, puzzle, move):
    return client.post(f"{puzzle.get_absolute_url()}answer/", {"move": json.dumps(move)})


def ask_for_solution(client, puzzle):
    return client.post(f"{puzzle.get_absolute_url()}solution/")


def state_of(game, position):
    return referee.replay(parse(position.record(game))).last


@cache
def shipped_with_states(slug):
    game = games()[slug]
    return [(puzzle, state_of(game, puzzle.position)) for puzzle in read(game.puzzles.file)]
