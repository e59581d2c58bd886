"""A state as JSON. Regions, gaps and the pile follow from the tiles, and are not stored."""

from typing import Final

import msgspec

from borgo.rules import pile
from borgo.rules.faces import FACES
from borgo.rules.grid import cell_at
from borgo.rules.landscape import Landscape
from borgo.rules.rows import tile_rows
from borgo.rules.state import FIGURES, Options, State

FORMAT: Final = 1


class _Stored(msgspec.Struct):
    options: Options
    tiles: list[tuple[int, int, str, int]]
    figures: list[tuple[int, int]]
    drawn: str | None
    discards: tuple[str, ...]
    running: tuple[tuple[int, ...], ...]


def dump(state: State) -> bytes:
    return msgspec.json.encode(
        {
            "options": state.options,
            "tiles": tile_rows(state),
            "figures": state.land.figures(),
            "drawn": state.drawn,
            "discards": state.discards,
            "running": state.running,
        }
    )


def load(data: bytes, state_format: int) -> State:
    if state_format != FORMAT:
        raise ValueError(f"This release cannot read Speedborgo's state format {state_format}.")
    stored = msgspec.json.decode(data, type=_Stored)
    land = Landscape.of((cell_at(x, y), FACES[kind][rot]) for x, y, kind, rot in stored.tiles)
    free = [FIGURES] * stored.options.players
    for area, seat in stored.figures:
        land = land.with_figures(land.region_id[area], (*land.region(area).figures, (area, seat)))
        free[seat] -= 1

    left = pile.all_of(pile.kinds_in_game(stored.options.osteria))
    for kind in (*(tile[2] for tile in stored.tiles), *stored.discards, stored.drawn):
        if kind is not None:
            left = pile.without(left, kind)
    return State(
        stored.options, land, left, stored.drawn, stored.discards, tuple(free), stored.running
    )
