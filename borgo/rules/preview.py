"""Where the drawn tile fits, and what each move would finish and score, without playing it."""

from borgo.rules import pile
from borgo.rules.events import sum_of
from borgo.rules.faces import TURNS, Face
from borgo.rules.grid import Cell, position
from borgo.rules.moves import figure_spots
from borgo.rules.regions import Region
from borgo.rules.state import State
from lobby.contract import Json


def drawn_tile(state: State, kind: str) -> Json:
    land = state.land
    villas: dict[Cell, list[Region]] = {}  # by the one cell that they still lack
    for villa in map(land.regions.__getitem__, land.villas.values()):
        if len(villa.gaps) == 1:
            villas.setdefault(min(villa.gaps), []).append(villa._replace(gaps=frozenset()))

    places, cells, best = [], set(), 0
    for cell, face in land.places(kind):
        gain, most, spots, finishes = _preview(state, cell, face, villas.get(cell, []))
        places.append([*position(cell), face.rot, gain, most, spots, finishes])
        cells.add(cell)
        best = max(best, most)
    return {
        "kind": kind,
        "left": pile.copies(state.pile, kind),
        "turns": TURNS[kind],
        "cells": len(cells),
        "best": best,
        "places": places,
    }


def _preview(
    state: State, cell: Cell, face: Face, villas: list[Region]
) -> tuple[int, int, list[list[int]], list[Json]]:
    """The mover's points with no figure and at best, each spot with its points, what finishes."""
    land = state.land
    joins = land.joins(cell, face)
    spots = figure_spots(state, face, joins)
    finished = [
        (land.grown(cell, face, join), join[0])
        for join in joins
        if not join[2] and land.would_finish(cell, face, join)
    ]
    if not finished and not villas:
        return 0, 0, [[spot, 0] for spot in spots], []

    finishes = [
        {"type": region.type, **sum_of(land, region), "areas": areas}
        for region, areas in finished + [(villa, []) for villa in villas]
    ]
    gain = sum(finish["points"] for finish in finishes if state.seat in finish["seats"])
    prizes = {area: finish["points"] for finish in finishes for area in finish["areas"]}
    gains = [[spot, gain + prizes.get(spot, 0)] for spot in spots]
    return gain, max((points for _, points in gains), default=gain), gains, finishes
