"""All that the table shows. It is sent at every move, so its rows are short arrays."""

from borgo.rules import pile
from borgo.rules.faces import fitting
from borgo.rules.grid import Cell, position
from borgo.rules.preview import drawn_tile
from borgo.rules.rows import END, FINISHED, LEADERS, OPEN, STUCK, Row, region_rows, tile_rows
from borgo.rules.state import State
from borgo.rules.tiles import TYPES
from lobby.contract import Json

__all__ = ["FINISHED", "OPEN", "STUCK", "tile_rows", "view", "without_aids"]


def view(state: State) -> Json:
    land, players = state.land, state.options.players
    cells, dead = _free_cells(state)
    regions = region_rows(state, dead)
    held = [key for key, region in land.regions.items() if region.figures]
    closing = _closing([regions[key] for key in held], players)
    final = [sum(a) + sum(b) for a, b in zip(state.running, closing, strict=True)]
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
        "figures": [[*figure] for key in held for figure in land.regions[key].figures],
        "pile": pile.census(state.pile, state.options.osteria),
        "left": state.pile.bit_count(),
        "discards": list(state.discards),
        "regions": list(regions.values()),
        "cells": cells,
        "dead": [list(position(cell)) for cell in sorted(dead)],
        "drawn": None if state.drawn is None else drawn_tile(state, state.drawn),
    }


def without_aids(full: Json) -> Json:
    """No final score and no list of dead cells. Regions and cells keep what the info window says.

    So a dead cell's own row gets a fifth entry, for "the region beside it stays open".
    """
    cells = [[*row, True] if row[:2] in full["dead"] else row for row in full["cells"]]
    return {**full, "aids": False, "final": None, "closing": None, "dead": [], "cells": cells}


def _closing(held: list[Row], players: int) -> list[list[int]]:
    """`State.closing`, read off rows that already hold each region's points."""
    points = [[0] * len(TYPES) for _ in range(players)]
    for row in held:
        for seat in row[LEADERS]:
            points[seat][TYPES.index(row[0])] += row[END]
    return points


def _free_cells(state: State) -> tuple[list[Row], set[Cell]]:
    """A row for each free cell, and the cells that no tile can fill any more."""
    left, gaps, fillers = state.pile, state.land.gaps, pile.fillers
    rows: list[Row] = []
    dead = set()
    for cell, border in gaps.items():
        x, y = position(cell)
        fits = (fillers(border) & left).bit_count()
        rows.append([x, y, border, fits])
        if not fits and not (fitting(state.drawn, border) if state.drawn else state.over):
            dead.add(cell)
    return rows, dead
