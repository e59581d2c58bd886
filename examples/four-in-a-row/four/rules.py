"""Discs drop into columns. Four of one seat in a line win, and a full grid is a draw."""

from dataclasses import dataclass

from lobby.contract import Event, IllegalMove, MalformedMove

COLUMNS, ROWS, LINE = 7, 6, 4
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


@dataclass(frozen=True)
class State:
    columns: tuple[tuple[int, ...], ...] = ((),) * COLUMNS  # each disc's seat, from the bottom
    winner: int | None = None

    @property
    def seat(self) -> int:
        return sum(map(len, self.columns)) % 2

    @property
    def open_columns(self) -> list[int]:
        if self.winner is not None:
            return []
        return [x for x, discs in enumerate(self.columns) if len(discs) < ROWS]


def wins(state: State, seat: int, column: int) -> bool:
    """Whether that seat's disc would complete a line in this column."""
    own = {
        (x, y) for x, discs in enumerate(state.columns) for y, s in enumerate(discs) if s == seat
    }
    row = len(state.columns[column])
    own.add((column, row))
    return any(
        all((column + n * dx, row + n * dy) in own for n in range(first, first + LINE))
        for dx, dy in DIRECTIONS
        for first in range(1 - LINE, 1)
    )


def play(state: State, move: object) -> tuple[State, list[Event]]:
    if not isinstance(move, dict) or type(move.get("column")) is not int:
        raise MalformedMove('A move is {"column": 0} to {"column": 6}.')
    seat, column = state.seat, move["column"]
    if column not in state.open_columns:
        raise IllegalMove("That column takes no disc now.")
    columns = list(state.columns)
    columns[column] += (seat,)
    after = State(tuple(columns), seat if wins(state, seat, column) else None)
    return after, [{"type": "dropped", "seat": seat, "column": column, "ms": 300}]
