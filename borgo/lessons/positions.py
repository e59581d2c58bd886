"""The lessons' positions, played by the rules, and what a judge wants to know of a move."""

from typing import Final, TypeAlias

from borgo.rules import moves, turn
from borgo.rules.regions import AREAS, Region
from borgo.rules.state import Options, State, start
from borgo.rules.tiles import Type
from lobby.contract import Move

YOU: Final = 0
RIVAL: Final = 1
RIVALS: Final = ("Lucia",)  # the texts name her too

Laid: TypeAlias = tuple[str, int, int, int, int | None]  # kind, x, y, rot, figure


def played(*record: Laid, drawn: str, farmers: bool = False) -> State:
    """The game after these moves, the learner's first, with the next tile drawn."""
    state = start(Options(players=2, farmers=farmers, osteria=False))
    for kind, x, y, rot, figure in record:
        state, _ = turn.draw(state, kind)
        move = moves.read_move(state, {"x": x, "y": y, "rot": rot, "figure": figure})
        state, _ = turn.play(state, move)
    return turn.draw(state, drawn)[0]


def regions_laid(after: State, of: Type) -> list[Region]:
    """The regions of this type that the latest tile is part of."""
    first, face = next(reversed(after.land.tiles.values()))
    areas = enumerate(face.kind.areas)
    return [after.land.region(first + index) for index, area in areas if area.type == of]


def region_taken(after: State, move: Move) -> Region | None:
    """The region into which the move set a figure, which may have come home since."""
    if move["figure"] is None:
        return None
    return after.land.region((len(after.land.tiles) - 1) * AREAS + move["figure"])


def region_held(state: State, seat: int, of: Type) -> Region:
    """The one region of this type in which the seat has a figure."""
    held = (state.land.region(area) for area, owner in state.land.figures() if owner == seat)
    return next(region for region in held if region.type == of)


def gain(before: State, after: State, seat: int) -> int:
    return after.running_scores()[seat] - before.running_scores()[seat]
