"""What a table's log tells: its record, and every state that it has passed through."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lobby.contract import Json
from lobby.tables.core import messages
from lobby.tables.models import Row, Table
from lobby.tables.reading.logs import Entry

RECORD_FORMAT = 1


class Step(NamedTuple):
    row: Row
    before: Any
    after: Any


def played_rows(table: Table) -> list[Row]:
    """The start and the moves, up to the table as it was read."""
    rows = table.rows.filter(seq__lte=table.seq).order_by("seq")
    return [row for row in rows if row.move is not None or row.cause == "start"]


def steps(table: Table) -> Iterator[Step]:
    """Replays the log. The first step is the start, so step n is move n, counted from 1."""
    game = table.rules
    state = game.start(table.options)
    for row in played_rows(table):
        before = state
        if row.move is not None:
            state, _ = game.play(state, row.move)
        for item in row.draws:
            state, _ = game.draw(state, item)
        yield Step(row, before, state)


def frames(table: Table) -> list[Json]:
    """For the replay page: each step's row, and the view, scores and mover after it."""
    game = table.rules
    return [
        {
            "row": messages.row_json(step.row),
            "view": game.view(step.after),
            "scores": game.scores(step.after),
            "to_move": game.to_move(step.after),
        }
        for step in steps(table)
    ]


def record(table: Table, played: Sequence[Entry] | None = None) -> Json:
    """The game so far. The deal is revealed only when nobody can profit from it any more."""
    rows: Sequence[Row | Entry] = played_rows(table) if played is None else played
    revealed: Json = {"hash": table.deal_hash}
    if table.is_over and not table.is_sealed:
        revealed |= {"secret": table.secret, "shares": table.shares, "first_draw": table.first_draw}
    return {
        "format": RECORD_FORMAT,
        "game": table.game,
        "options": table.options,
        "players": [seat.name for seat in table.seats],
        "draws": [item for row in rows for item in row.draws],
        "moves": [row.move for row in rows if row.move is not None],
        "deal": revealed,
    }
