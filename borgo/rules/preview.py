"""Where the drawn tile fits, and what each move would finish and score, without playing it."""

from borgo.rules import pile, ports
from borgo.rules.events import sum_of
from borgo.rules.faces import TURNS, Face, fitting
from borgo.rules.grid import Cell, position
from borgo.rules.landscape import Join, Landscape
from borgo.rules.moves import figure_spots
from borgo.rules.regions import Figure, leaders
from borgo.rules.scoring import RATES, VILLA_CELLS
from borgo.rules.state import State
from lobby.contract import Json


def drawn_tile(state: State, kind: str) -> Json:
    land, farmers, seat = state.land, state.options.farmers, state.seat
    villas, last_gaps, held = _surroundings(land)
    has_figure = state.free[seat] > 0
    places, cells, best = [], 0, 0
    for cell, border in land.gaps.items():
        faces = fitting(kind, border)
        if not faces:
            continue
        cells += 1
        x, y = position(cell)
        may_finish = cell in last_gaps or "." not in border  # the tile's own villa may be ringed
        matters = may_finish or (has_figure and cell in held)
        met, taken = ports.regions_met(land, cell) if matters else ({}, 0)
        for face in faces:
            spots = ports.free_spots(face, border, taken, farmers) if has_figure else []
            joins = ports.finishing(land, cell, face, met) if may_finish else []
            if spots is None or joins is None:
                spots, joins = _by_joining(state, cell, face)
            if joins or cell in villas:
                finishes = [_finish(land, face, join) for join in joins]
                finishes += villas.get(cell, [])
                gain, most, spots = _gains(seat, spots, finishes)
                places.append([x, y, face.rot, gain, most, spots, finishes])
                best = max(best, most)
            else:
                places.append([x, y, face.rot, 0, 0, spots, []])
    return {
        "kind": kind,
        "left": pile.copies(state.pile, kind),
        "turns": TURNS[kind],
        "cells": cells,
        "best": best,
        "places": places,
    }


def _surroundings(land: Landscape) -> tuple[dict[Cell, list[Json]], set[Cell], set[Cell]]:
    """The villas that a cell would finish, other regions' last gaps, and held regions' gaps."""
    villas: dict[Cell, list[Json]] = {}
    last_gaps: set[Cell] = set()
    held: set[Cell] = set()
    for region in [region for region in land.regions.values() if region.gaps]:
        gaps = region.gaps
        if region.type == "villa":
            if len(gaps) == 1:
                finished = region._replace(gaps=frozenset())
                finish = {"type": "villa", **sum_of(land, finished), "areas": []}
                villas.setdefault(min(gaps), []).append(finish)
            continue
        if len(gaps) == 1 and region.type != "field":
            last_gaps |= gaps
        if region.figures:
            held |= gaps
    return villas, last_gaps, held


def _by_joining(state: State, cell: Cell, face: Face) -> tuple[list[list[int]], list[Join]]:
    """The spots and the finished joins, where the ports do not tell them."""
    joins = state.land.joins(cell, face)
    spots = [[spot, 0] for spot in figure_spots(state, face, joins)]
    return spots, [join for join in joins if state.land.would_finish(cell, face, join)]


def _finish(land: Landscape, face: Face, join: Join) -> Json:
    """The sum of a join that is finished, without the cost of growing its region."""
    indexes, joined, _ = join
    figures: tuple[Figure, ...] = ()
    tiles, towers, special = 0, 0, False
    for key in joined:
        region = land.regions[key]
        tiles |= region.tiles
        towers += region.towers
        special |= region.special
        figures += region.figures
    for index in indexes:
        area = face.kind.areas[index]
        towers += area.towers
        special |= area.special
    count = VILLA_CELLS if area.type == "villa" else tiles.bit_count() + 1
    rate = RATES[area.type, special][True]
    return {
        "type": area.type,
        "count": count,
        "towers": towers,
        "special": special,
        "rate": rate,
        "points": (count + towers) * rate,
        "seats": leaders(figures) if figures else [],
        "areas": indexes,
    }


def _gains(
    seat: int, spots: list[list[int]], finishes: list[Json]
) -> tuple[int, int, list[list[int]]]:
    """The mover's points with no figure and at best, and each spot with its points."""
    gain, prizes = 0, {}
    for finish in finishes:
        if seat in finish["seats"]:
            gain += finish["points"]
        for area in finish["areas"]:
            prizes[area] = finish["points"]
    if not spots:
        return gain, gain, spots
    gains = [[spot, gain + prizes.get(spot, 0)] for spot, _ in spots]
    return gain, max([points for _, points in gains]), gains
