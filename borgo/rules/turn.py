"""A turn: draw a tile, lay it, set a figure, score what is finished."""

from borgo.rules import events, pile
from borgo.rules.faces import fitting
from borgo.rules.moves import Move
from borgo.rules.regions import Region
from borgo.rules.scoring import tally
from borgo.rules.state import State
from borgo.rules.tiles import KINDS
from lobby.contract import BadDraw, Event


def draw(state: State, kind: str) -> tuple[State, list[Event]]:
    """Take a tile off the pile. If it fits nowhere it leaves the game, and a draw is due again."""
    if state.drawn is not None or state.over:
        raise BadDraw("No draw is due.")
    if not isinstance(kind, str) or kind not in KINDS:
        raise BadDraw(f"There is no kind of tile called {kind!r:.20}.")
    if not pile.copies(state.pile, kind):
        raise BadDraw(f"The pile holds no tile {kind}.")
    rest = pile.without(state.pile, kind)
    if any(fitting(kind, border) for border in state.land.gaps.values()):
        return state._replace(pile=rest, drawn=kind), [events.drawn(state.seat, kind)]
    after = state._replace(pile=rest, discards=(*state.discards, kind))
    return after, [events.discarded(state.seat, kind), *events.ending(after)]


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    """The state after a legal move, and what happened."""
    after, scored = advance(state, move)
    told = [events.laid(state, move)]
    told += events.scorings(after.land, scored, state.running_scores())
    return after, told + events.ending(after)


def advance(state: State, move: Move) -> tuple[State, list[Region]]:
    """The state after a legal move, and the regions that it scored, with their figures."""
    seat, free = state.seat, list(state.free)
    land, changed = state.land.with_tile(move.cell, move.face)
    if move.figure is not None:
        area = land.tiles[move.cell].first_area + move.figure
        land = land.with_figures(land.region_id[area], ((area, seat),))
        free[seat] -= 1

    scored = []
    for key in changed:
        region = land.regions[key]
        if region.figures and region.finished:
            scored.append(region)
            land = land.with_figures(key, ())
            for _, owner in region.figures:
                free[owner] += 1

    running = state.running
    if scored:
        running = tuple(
            tuple(old + new for old, new in zip(had, gained, strict=True))
            for had, gained in zip(running, tally(land, scored, len(free)), strict=True)
        )
    after = State(state.options, land, state.pile, None, state.discards, tuple(free), running)
    return after, scored
