"""Tiles as they lie when turned, and which turns fit a gap.

A tile meets its neighbours at twelve **ports**, three to a side, clockwise from the top left. A
borgo or field takes the middle port of its side. A road does too, with a field on either hand.

A **border** is what a free cell touches: four letters as in a kind's edges, with "." for nothing.
"""

from dataclasses import dataclass
from functools import cache
from typing import Final, TypeAlias

from borgo.rules.grid import SIDES, opposite
from borgo.rules.tiles import HALVES, KINDS, Area, Kind

Border: TypeAlias = str

NO_BORDER: Final = "...."


@dataclass(frozen=True, eq=False)
class Face:
    """A kind in one of its four turns."""

    kind: Kind
    rot: int
    edges: str
    area_at: dict[int, int]  # by port
    links: tuple[tuple[tuple[int, int], ...], ...]  # by area: each side, and the port met there


def facing_port(port: int) -> int:
    """The neighbour's port that this one meets."""
    side, offset = divmod(port, 3)
    return 3 * opposite(side) + 2 - offset


def _ports(kind: Kind, area: Area) -> set[int]:
    ports = {3 * SIDES.index(side) + 1 for side in area.sides}
    for half in area.halves:
        side, second = divmod(HALVES.index(half), 2)
        ports.add(3 * side + (2 * second if kind.edges[side] == "R" else 1))
    return ports


def _turned(kind: Kind, rot: int) -> Face:
    ports = [sorted((port + 3 * rot) % 12 for port in _ports(kind, a)) for a in kind.areas]
    return Face(
        kind,
        rot,
        edges=kind.edges[-rot:] + kind.edges[:-rot],
        area_at={port: index for index, own in enumerate(ports) for port in own},
        links=tuple(tuple((port // 3, facing_port(port)) for port in own) for own in ports),
    )


FACES: Final = {name: tuple(_turned(kind, rot) for rot in range(4)) for name, kind in KINDS.items()}

# In this set of tiles, two turns with the same edges also have the same areas.
TURNS: Final = {name: len({face.edges for face in faces}) for name, faces in FACES.items()}


def clash(face: Face, border: Border) -> int | None:
    """The first side on which the face does not match, if there is one."""
    return next((side for side in range(4) if border[side] not in (".", face.edges[side])), None)


@cache
def fitting(kind: str, border: Border) -> tuple[Face, ...]:
    """The turns of a kind that fit, without twins."""
    return tuple(face for face in FACES[kind][: TURNS[kind]] if clash(face, border) is None)
