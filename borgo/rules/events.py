"""What happened, as facts for the table, each with the time in ms that showing it takes."""

from collections.abc import Iterable
from typing import Final

from borgo.rules.landscape import Landscape
from borgo.rules.moves import Move
from borgo.rules.regions import Region, leaders
from borgo.rules.scoring import finished_borgos, held_regions, region_sum
from borgo.rules.state import State
from lobby.contract import Event, Json

BIG_BORGO: Final = 16  # points that earn a flourish
HARVEST_ORDER: Final = ("road", "borgo", "villa", "field")

_SHOWING_MS: Final = {"laid": 600, "discarded": 900, "drawn": 200, "harvest": 1200, "ended": 400}
_FIGURE_MS: Final = 250
_SCORED_MS: Final = 1200
_BIG_SCORED_MS: Final = 1800
_FINAL_SCORED_MS: Final = 900


def drawn(seat: int, kind: str) -> Event:
    return _timed({"type": "drawn", "seat": seat, "kind": kind})


def discarded(seat: int, kind: str) -> Event:
    return _timed({"type": "discarded", "seat": seat, "kind": kind})


def laid(before: State, move: Move) -> Event:
    kind = move.face.kind
    event = {
        "type": "laid",
        "seat": before.seat,
        "tile": len(before.land.tiles),
        "kind": kind.name,
        **move.as_json(),
        "on": None if move.figure is None else kind.areas[move.figure].type,
    }
    return _timed(event)


def sum_of(land: Landscape, region: Region) -> Json:
    """The parts of a region's sum, and who gets it."""
    number, towers, rate, points = region_sum(land, region)
    return {
        "count": number,
        "towers": towers,
        "special": region.special,
        "rate": rate,
        "points": points,
        "seats": leaders(region.figures),
    }


def scorings(land: Landscape, regions: Iterable[Region], scores: list[int]) -> list[Event]:
    """One event for each region, counting on from `scores`."""
    events = []
    for region in regions:
        event: Event = {"type": "scored", "final": not region.finished, "region": region.type}
        event |= sum_of(land, region)
        scores = [
            score + event["points"] * (seat in event["seats"]) for seat, score in enumerate(scores)
        ]
        event["areas"] = list(region.areas)
        event["figures"] = [list(figure) for figure in region.figures]
        event["big"] = region.finished and region.type == "borgo" and event["points"] >= BIG_BORGO
        event["scores"] = scores
        if region.type == "field":
            event["borgos"] = sorted(finished_borgos(land, region))
        events.append(_timed(event))
    return events


def ending(state: State) -> list[Event]:
    """The final scoring, if the game is over."""
    if not state.over:
        return []
    regions = sorted(held_regions(state.land), key=lambda region: HARVEST_ORDER.index(region.type))
    return [
        _timed({"type": "harvest"}),
        *scorings(state.land, regions, state.running_scores()),
        _timed({"type": "ended", "scores": state.final_scores()}),
    ]


def _timed(event: Event) -> Event:
    event["ms"] = showing_ms(event)
    return event


def showing_ms(event: Event) -> int:
    """Worked out from the facts, so it serves the events of release 0.1.0 too, which lack "ms"."""
    if event["type"] != "scored":
        return _SHOWING_MS[event["type"]] + (_FIGURE_MS if event.get("on") else 0)
    if event["final"]:
        return _FINAL_SCORED_MS
    return _BIG_SCORED_MS if event["big"] else _SCORED_MS
