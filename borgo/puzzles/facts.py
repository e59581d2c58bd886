"""What a move does, good or bad: the computer's reasons, and what counting the pile adds."""

from collections.abc import Iterator

from borgo.computer.reasons import Reason, reasons
from borgo.rules import pile
from borgo.rules.faces import NO_BORDER, fitting
from borgo.rules.moves import Move
from borgo.rules.regions import Region, leaders
from borgo.rules.scoring import held_regions, points_if_finished
from borgo.rules.state import State
from borgo.rules.turn import advance

# These say only that nothing happens.
_IDLE = ("plain", "quiet")


def facts(before: State, move: Move) -> list[Reason]:
    """The heaviest first."""
    after, _scored = advance(before, move)
    found = [reason for reason in reasons(before, move) if reason.why not in _IDLE]
    found += _gifts(before, after)
    if not after.over:
        found += _counting(before, after)
        if move.figure is not None and not after.free[before.seat]:
            found.append(Reason(2, "last_figure"))
    return sorted(found, key=lambda fact: -fact.weight)


def finishers(state: State, key: int) -> int:
    """How many tiles in the pile could finish this borgo or road by themselves."""
    land = state.land
    if len(land.regions[key].gaps) != 1:
        return 0
    (cell,) = land.regions[key].gaps

    def finishes(kind: str) -> bool:
        return any(
            key in join[1] and land.would_finish(cell, face, join)
            for face in fitting(kind, land.gaps[cell])
            for join in land.joins(cell, face)
        )

    left = pile.census(state.pile, state.options.osteria)
    return sum(copies for kind, copies in left.items() if copies and finishes(kind))


def _gifts(before: State, after: State) -> Iterator[Reason]:
    scores = zip(before.running_scores(), after.running_scores(), strict=True)
    for seat, (was, now) in enumerate(scores):
        if seat != before.seat and now > was:
            yield Reason(now - was + 1, "gift", points=now - was, seat=seat)


def _counting(before: State, after: State) -> Iterator[Reason]:
    left = after.pile.bit_count()
    for new in held_regions(after.land):
        if new.type == "field":
            continue
        # Its figures tell what it was: a region that was taken by this move had none.
        olds = [
            before.land.region(area)
            for area, _seat in new.figures
            if area < len(before.land.region_id)
        ]
        holders, prize = leaders(new.figures), points_if_finished(after.land, new)
        if _is_stuck(after, new):
            if before.seat in holders and not any(_is_stuck(before, old) for old in olds):
                yield Reason(prize / 2 + 2, "stuck", new.type)
            continue
        if new.type == "villa":
            continue
        was = max(
            (finishers(before, before.land.region_id[old.areas[0]]) for old in olds), default=0
        )
        now = finishers(after, after.land.region_id[new.areas[0]])
        # Roughly the change in the chance of drawing such a tile, times what it would bring.
        weight = prize * abs(min(now, 6) - min(was, 6)) / min(left, 8) / 2
        if now > was and before.seat in holders:
            yield Reason(weight, "ready", new.type, number=now)
        elif now > was:
            yield Reason(weight, "invite", new.type, seat=holders[0], number=now)
        elif now < was and before.seat not in holders:
            yield Reason(weight, "starve", new.type, seat=holders[0], number=now)


def _is_stuck(state: State, region: Region) -> bool:
    borders = (state.land.gaps.get(cell, NO_BORDER) for cell in region.gaps)
    return not all(pile.fillers(border) & state.pile for border in borders)
