"""All that the table shows. It is sent at every move, so its rows are short arrays."""

from typing import Final

from borgo.rules import pile
from borgo.rules.grid import Cell, position
from borgo.rules.preview import drawn_tile
from borgo.rules.regions import Region, leaders
from borgo.rules.scoring import points_if_finished, region_sum
from borgo.rules.state import State
from lobby.contract import Json

OPEN: Final = 0
FINISHED: Final = 1
STUCK: Final = 2


def view(state: State) -> Json:
    land, players = state.land, state.options.players
    closing = state.closing()
    final = [sum(a) + sum(b) for a, b in zip(state.running, closing, strict=True)]
    cells, dead = _free_cells(state)
    moves = len(land.tiles) - 1
    return {
        "farmers": state.options.farmers,
        "osteria": state.options.osteria,
        "turn": None if state.over else state.seat,
        "over": state.over,
        "scores": final if state.over else state.running_scores(),
        "final": final,
        "free": list(state.free),
        "running": [list(points) for points in state.running],
        "closing": closing,
        "tiles": tile_rows(state),
        "last": [
            moves - (moves - 1 - seat) % players if seat < moves else None
            for seat in range(players)
        ],
        "figures": [list(figure) for figure in land.figures()],
        "pile": {
            kind: pile.copies(state.pile, kind)
            for kind in pile.kinds_in_game(state.options.osteria)
        },
        "left": state.pile.bit_count(),
        "discards": list(state.discards),
        "regions": [_region_row(state, region, dead) for region in land.regions.values()],
        "cells": cells,
        "dead": [list(position(cell)) for cell in sorted(dead)],
        "drawn": None if state.drawn is None else drawn_tile(state, state.drawn),
    }


def tile_rows(state: State) -> list[list[int | str]]:
    return [
        [*position(cell), face.kind.name, face.rot] for cell, (_, face) in state.land.tiles.items()
    ]


def _free_cells(state: State) -> tuple[list[list[int | str]], set[Cell]]:
    """A row for each free cell, and the cells that no tile can fill any more."""
    in_hand = pile.all_of([state.drawn] if state.drawn else [])
    rows: list[list[int | str]] = []
    dead = set()
    for cell, border in state.land.gaps.items():
        fillers = pile.fillers(border)
        fits = (fillers & state.pile).bit_count()
        rows.append([*position(cell), border, fits])
        if not fits and not fillers & in_hand and not state.over:
            dead.add(cell)
    return rows, dead


def _region_row(state: State, region: Region, dead: set[Cell]) -> list[object]:
    kind, areas, tiles, towers, special, gaps, _, figures = region
    number, _, _, end = region_sum(state.land, region)
    done = points_if_finished(state.land, region)
    if kind == "field":
        status = OPEN
        if not state.options.farmers:
            done = end = 0
    else:
        status = FINISHED if not gaps else OPEN if dead.isdisjoint(gaps) else STUCK
    seats = [seat for _, seat in figures] if figures else []
    leading = leaders(figures) if figures else []
    size = tiles.bit_count()
    return [
        kind,
        list(areas),
        size,
        number,
        towers,
        int(special),
        status,
        seats,
        leading,
        done,
        end,
    ]
