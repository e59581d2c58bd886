"""The core as Python uses it: positions, their moves, and what it expects of them."""

from typing import Final, NamedTuple, TypeAlias

from borgo.master.book import ALL_FACES, FACE_NUMBERS, KIND_NUMBERS, blank, words
from borgo.master.core import endgame, layout, moves
from borgo.master.core.layout import Array, Box
from borgo.rules.grid import Cell, position
from borgo.rules.moves import Move
from borgo.rules.pile import Pile
from borgo.rules.regions import AREAS
from borgo.rules.state import State

CoreMove: TypeAlias = tuple[int, int, int]  # cell, face, and the figure's area or -1

NO_FIGURE: Final = -1


class Position(NamedTuple):
    board: Box
    seat: int  # who lays the next tile
    pile: Pile


class Engine:
    """One book, and a desk to work at. Each answer is overwritten by the next, unless copied."""

    def __init__(self, book: Box, players: int) -> None:
        self.book = book
        self.players = players
        self.desk = blank(layout.DESK)
        self.moves: Array = self.desk["moves"][0]
        self.outlooks: Array = self.desk["outlooks"][0]
        self._best: Array = self.desk["best"]

    def load(self, state: State) -> Position:
        board = blank(layout.BOARD)
        board["players"], board["farmers"] = self.players, state.options.farmers
        figures = {area // AREAS: (area % AREAS, seat) for area, seat in state.land.figures()}
        for index, (cell, tile) in enumerate(state.land.tiles.items()):
            area, seat = figures.get(index, (NO_FIGURE, 0))
            face = FACE_NUMBERS[tile.face]
            moves.make(board, self.desk, self.book, seat, _core_cell(cell), face, area)
        board["tally"]["free"][0, : self.players] = state.free
        board["tally"]["scores"][0, : self.players] = state.running_scores()
        return Position(board, state.seat, state.pile)

    def make(self, at: Position, move: CoreMove) -> Position:
        """Plays on the position's own board."""
        moves.make(at.board, self.desk, self.book, at.seat, *move)
        return Position(at.board, (at.seat + 1) % self.players, at.pile)

    def after(self, at: Position, move: CoreMove) -> Position:
        """Plays on a copy."""
        board = at.board.view("u1").copy().view(layout.BOARD)
        return self.make(Position(board, at.seat, at.pile), move)

    def glance(self, at: Position) -> Array:
        """The outlook before a draw."""
        moves.rate(at.board, self.desk, self.book, at.seat, *words(at.pile), -1)
        return self.outlooks[0]

    def rate(self, at: Position, kind: str) -> int:
        """Fills `moves` and `outlooks` for a tile in hand, and says how many moves it has."""
        low, high = words(at.pile)
        return moves.rate(at.board, self.desk, self.book, at.seat, low, high, KIND_NUMBERS[kind])

    @property
    def best(self) -> int:
        """The index of the best move that `rate` found."""
        return int(self._best[0])

    def move(self, index: int) -> CoreMove:
        cell, face, area, _ = self.moves[index].tolist()
        return cell, face, area

    def solve(self, at: Position, kind: str, last: str) -> float | None:
        """With two seats, the mover's final lead; None if its tile fits nowhere."""
        kinds = KIND_NUMBERS[kind], KIND_NUMBERS[last]
        lead = endgame.solve(at.board, self.desk, self.book, at.seat, *kinds)
        return None if lead == endgame.NO_MOVE else lead


def core_move(move: Move) -> CoreMove:
    figure = NO_FIGURE if move.figure is None else move.figure
    return _core_cell(move.cell), FACE_NUMBERS[move.face], figure


def rules_moves(state: State, listed: list[CoreMove]) -> list[Move]:
    cells = {_core_cell(cell): cell for cell in state.land.gaps}
    return [
        Move(cells[cell], ALL_FACES[face], None if area == NO_FIGURE else area)
        for cell, face, area in listed
    ]


def _core_cell(cell: Cell) -> int:
    x, y = position(cell)
    return (y * layout.ROW + x) % layout.CELLS
