"""What can truly be said for a move. Each reason is read off the states before and after it."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from borgo.computer.gaps import meetings
from borgo.rules.faces import NO_BORDER
from borgo.rules.grid import Cell
from borgo.rules.moves import Move, figure_spots
from borgo.rules.pile import Pile, fillers
from borgo.rules.regions import Region, leaders
from borgo.rules.scoring import held_regions, points_if_finished, region_sum
from borgo.rules.state import State
from borgo.rules.tiles import TYPES, Type
from borgo.rules.turn import advance

FEW_FIGURES: Final = 2
FEW_TILES: Final = 6


class Reason(NamedTuple):
    weight: float  # roughly the points at stake; the heaviest reason is the one to tell
    why: str
    region: Type | None = None
    points: int = 0
    seat: int | None = None
    number: int = 0


def reasons(before: State, move: Move) -> Iterator[Reason]:
    after, scored = advance(before, move)
    yield from _scoring(before, after, scored)
    for old in held_regions(before.land):
        new = after.land.region(old.areas[0])
        if new.finished:
            continue
        if before.seat in leaders(old.figures):
            yield from _growing(before, old, after, new)
        else:
            yield from _contesting(before, old, after, new)
    if move.figure is None:
        yield from _saving(before, move, after)
    else:
        area = after.land.tiles[move.cell].first_area + move.figure
        yield from _claiming(before.seat, after, after.land.region_id[area])
    yield Reason(0, "plain")


def _scoring(before: State, after: State, scored: list[Region]) -> Iterator[Reason]:
    mover, field = before.seat, TYPES.index("field")
    own = [region for region in scored if mover in leaders(region.figures)]
    if own:
        gain = after.running_scores()[mover] - before.running_scores()[mover]
        biggest = max(own, key=lambda region: region_sum(after.land, region).points)
        yield Reason(gain + 3, "finish", biggest.type, gain, number=len(own))
    finals = enumerate(zip(before.final_scores(), after.final_scores(), strict=True))
    if not scored and all(now <= was for seat, (was, now) in finals if seat != mover):
        yield Reason(0.1, "quiet")
    more = after.closing()[mover][field] - before.closing()[mover][field]
    if more > 0:
        yield Reason(more, "feed", "field", more)


def _growing(before: State, old: Region, after: State, new: Region) -> Iterator[Reason]:
    was, now = region_sum(before.land, old).number, region_sum(after.land, new).number
    if new.type != "field" and now > was and before.seat in leaders(new.figures):
        yield Reason(
            (now - was) * (2 if new.type == "borgo" else 1), "extend", new.type, number=now
        )


def _contesting(before: State, old: Region, after: State, new: Region) -> Iterator[Reason]:
    rival, prize = leaders(old.figures)[0], points_if_finished(after.land, new)
    if before.seat in leaders(new.figures):
        if new.type == "field":
            points = region_sum(after.land, new).points
            yield Reason(points + 3, "join", new.type, points, rival)
        elif all(_fits(after, cell) for cell in new.gaps):  # else the prize is out of reach
            yield Reason(prize + 3, "join", new.type, prize, rival)
    elif new.type != "field" and rival in leaders(new.figures):
        if not all(_fits(before, cell) for cell in old.gaps):
            return  # it was stuck already
        if not all(_fits(after, cell) for cell in new.gaps):
            yield Reason(prize / 2 + 4, "block", new.type, seat=rival)
            return
        for cell in sorted(old.gaps & new.gaps):
            was, now = _fits(before, cell), _fits(after, cell)
            if now < was and now <= FEW_TILES:
                yield Reason(prize / (now + 1), "hinder", new.type, seat=rival, number=now)


def _claiming(mover: int, after: State, key: int) -> Iterator[Reason]:
    land = after.land
    region = land.regions[key]
    number, _, _, points = region_sum(land, region)
    if region.type == "field":
        borgos = len(land.borgos_at(region))
        yield Reason(points + 3, "farm", "field", points, number=borgos)
    elif not region.finished:
        yield Reason(points / 2 + 2, "claim", region.type, number=number)
    if region.type != "borgo":
        return
    joiners: dict[int, Pile] = {}  # by the id of the borgo that they would join this one to
    for cell in sorted(region.gaps):
        for area_a, area_b, tiles in meetings(land, cell):
            a, b = land.region_id[area_a], land.region_id[area_b]
            if key in (a, b) and a != b:
                other = b if a == key else a
                joiners[other] = joiners.get(other, 0) | tiles & after.pile
    for other, tiles in joiners.items():
        holders = leaders(land.regions[other].figures)
        if tiles and holders and mover not in holders:
            weight = points_if_finished(land, land.regions[other]) / 2 + 2
            yield Reason(weight, "sneak", "borgo", seat=holders[0], number=tiles.bit_count())


def _saving(before: State, move: Move, after: State) -> Iterator[Reason]:
    free = after.free[before.seat]
    could_set = figure_spots(before, move.face, before.land.joins(move.cell, move.face))
    if could_set and free <= FEW_FIGURES and not after.over:
        yield Reason(0.5, "save", number=free)


def _fits(state: State, cell: Cell) -> int:
    return (fillers(state.land.gaps.get(cell, NO_BORDER)) & state.pile).bit_count()
