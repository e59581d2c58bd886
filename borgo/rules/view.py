"""All that the table shows. It is sent at every move, so its rows are short arrays."""

from typing import Final

from borgo.rules import pile
from borgo.rules.grid import Cell, position
from borgo.rules.preview import drawn_tile
from borgo.rules.regions import leaders
from borgo.rules.scoring import RATES, counts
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
        "pile": pile.census(state.pile, state.options.osteria),
        "left": state.pile.bit_count(),
        "discards": list(state.discards),
        "regions": _region_rows(state, dead),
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


def _region_rows(state: State, dead: set[Cell]) -> list[list[object]]:
    """One flat loop, since these rows are the greater part of a view's cost."""
    land, farmers = state.land, state.options.farmers
    rows: list[list[object]] = []
    for region in land.regions.values():
        kind, areas, tiles, towers, special, gaps, _, figures = region
        number, full = counts(land, region)
        rates = RATES[kind, special]
        end, done = (number + towers) * rates[not gaps], (full + towers) * rates[True]
        if kind == "field":
            status = OPEN
            if not farmers:
                done = end = 0
        else:
            status = FINISHED if not gaps else OPEN if dead.isdisjoint(gaps) else STUCK
        seats, leading = ([seat for _, seat in figures], leaders(figures)) if figures else ([], [])
        size, flag = tiles.bit_count(), 1 if special else 0
        rows.append([kind, [*areas], size, number, towers, flag, status, seats, leading, done, end])
    return rows
