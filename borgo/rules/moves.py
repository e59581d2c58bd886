"""Moves: their JSON, which are legal, and why the others are not."""

from typing import Final, NamedTuple

from borgo.rules.faces import FACES, Face, clash
from borgo.rules.grid import REACH, Cell, cell_at, position
from borgo.rules.landscape import Join
from borgo.rules.state import State
from lobby.contract import IllegalMove, Json, MalformedMove

_SIDE_NAMES: Final = ("north", "east", "south", "west")
_EDGE_NAMES: Final = {"C": "borgo", "R": "road", "F": "field"}


class Move(NamedTuple):
    cell: Cell
    face: Face
    figure: int | None  # an index into the kind's areas

    def as_json(self) -> Json:
        x, y = position(self.cell)
        return {"x": x, "y": y, "rot": self.face.rot, "figure": self.figure}


def figure_spots(state: State, face: Face, joins: list[Join]) -> list[int]:
    """The areas of the tile on which the mover may set a figure."""
    if not state.free[state.seat]:
        return []
    spots = [index for join in joins if not state.land.is_taken(join) for index in join[0]]
    if not state.options.farmers:
        spots = [index for index in spots if face.kind.areas[index].type != "field"]
    spots.sort()
    return spots


def legal_moves(state: State) -> list[Move]:
    if state.drawn is None:
        return []
    return [
        Move(cell, face, figure)
        for cell, face in state.land.places(state.drawn)
        for figure in (None, *figure_spots(state, face, state.land.joins(cell, face)))
    ]


def read_move(state: State, raw: object) -> Move:
    """The legal move that this JSON names. Raises `MalformedMove` or `IllegalMove`."""
    x, y, rot, figure = _fields(raw)
    if state.drawn is None:
        raise IllegalMove("The game is over." if state.over else "No tile has been drawn yet.")
    if not 0 <= rot <= 3:
        raise IllegalMove('"rot" must be 0, 1, 2 or 3 quarter turns.')
    if max(abs(x), abs(y)) > REACH:
        raise IllegalMove("That cell is far from every tile.")
    move = Move(cell_at(x, y), FACES[state.drawn][rot], figure)
    _check_place(state, move)
    if figure is not None:
        _check_figure(state, move, figure)
    return move


def _fields(raw: object) -> tuple[int, int, int, int | None]:
    if not isinstance(raw, dict):
        raise MalformedMove('A move is a JSON object with "x", "y", "rot" and "figure".')
    for name in ("x", "y", "rot", "figure"):
        if name not in raw:
            raise MalformedMove(f'The move lacks "{name}".')
    for name in ("x", "y", "rot"):
        if type(raw[name]) is not int:
            raise MalformedMove(f'"{name}" must be a whole number.')
    if raw["figure"] is not None and type(raw["figure"]) is not int:
        raise MalformedMove('"figure" must be a whole number or null.')
    return raw["x"], raw["y"], raw["rot"], raw["figure"]


def _check_place(state: State, move: Move) -> None:
    if move.cell in state.land.tiles:
        raise IllegalMove(f"A tile already lies at {position(move.cell)}.")
    border = state.land.gaps.get(move.cell)
    if border is None:
        raise IllegalMove(f"The cell {position(move.cell)} shares no edge with a tile.")
    side = clash(move.face, border)
    if side is not None:
        raise IllegalMove(
            f"The tile's {_SIDE_NAMES[side]} edge is a {_EDGE_NAMES[move.face.edges[side]]}, "
            f"but it meets a {_EDGE_NAMES[border[side]]}."
        )


def _check_figure(state: State, move: Move, figure: int) -> None:
    kind = move.face.kind
    if not 0 <= figure < len(kind.areas):
        raise IllegalMove(f"Tile {kind.name} has only the areas 0 to {len(kind.areas) - 1}.")
    if not state.free[state.seat]:
        raise IllegalMove("You have no figure left.")
    if kind.areas[figure].type == "field" and not state.options.farmers:
        raise IllegalMove("This game is played without farmers.")
    if figure not in figure_spots(state, move.face, state.land.joins(move.cell, move.face)):
        raise IllegalMove(f"A figure already stands in that {kind.areas[figure].type}.")
