"""Replays a record through the contract, and says how it stands."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lobby.contract import CHANCE, BadDraw, BadOptions, IllegalMove, Json, MalformedMove
from lobby.records.errors import BadRecord, IllegalMoveInRecord
from lobby.records.format import Record

Witness = Callable[[int, Any], None]  # is shown a draw's index, and the state before it


@dataclass(frozen=True)
class Replay:
    steps: list[tuple[Any, Any]]  # for each move: the state before it, and after it and its draws
    last: Any
    drawn: int


def replay(record: Record, witness: Witness | None = None) -> Replay:
    """Raises `BadRecord` or `IllegalMoveInRecord` at the first fault."""
    game = record.rules
    try:
        state = game.start(record.options)
    except BadOptions as error:
        raise BadRecord(f"options: {error}") from None
    state, drawn = _draw_on(record, state, 0, witness)
    steps = []
    for index in range(len(record.moves)):
        after, drawn = _draw_on(record, _play(record, state, index), drawn, witness)
        if game.to_move(after) == CHANCE and game.draw_belongs_to_move():
            raise BadRecord(f"move {index} needs a draw, but the record has no more")
        steps.append((state, after))
        state = after
    return Replay(steps, state, drawn)


def verdict(record: Record) -> Json:
    """The answer of `speedtisch replay`."""
    game, played = record.rules, replay(record)
    answer: Json = {"over": game.to_move(played.last) is None}
    if answer["over"]:
        result = game.result(played.last)
        answer.update(ranks=result.ranks, points=result.points)
    return answer | game.report(played.steps, played.last)


def _play(record: Record, state: Any, index: int) -> Any:
    game, move = record.rules, record.moves[index]
    if not isinstance(move, dict):
        raise BadRecord(f"move {index} is not an object")
    mover = game.to_move(state)
    if mover is None:
        raise IllegalMoveInRecord("the game is over", move=index)
    if mover == CHANCE:
        raise BadRecord(f"a draw is due before move {index}, but the record has no more")
    try:
        return game.play(state, move)[0]
    except MalformedMove as error:
        raise BadRecord(f"move {index}: {error}") from None
    except IllegalMove as error:
        raise IllegalMoveInRecord(str(error), move=index) from None


def _draw_on(record: Record, state: Any, drawn: int, witness: Witness | None) -> tuple[Any, int]:
    game = record.rules
    while drawn < len(record.draws) and game.to_move(state) == CHANCE:
        if witness:
            witness(drawn, state)
        try:
            state, _ = game.draw(state, record.draws[drawn])
        except BadDraw as error:
            raise BadRecord(f"draw {drawn}: {error}") from None
        drawn += 1
    return state, drawn
