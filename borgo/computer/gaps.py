"""Which tiles do what in a gap: close a region, or join two."""

from functools import cache
from itertools import combinations
from typing import Final

from borgo.rules.faces import Border, Face, facing_port, fitting
from borgo.rules.grid import STEPS, Cell
from borgo.rules.landscape import Landscape
from borgo.rules.pile import Pile, all_of
from borgo.rules.tiles import KINDS, Type

_LETTERS: Final = {"borgo": "C", "road": "R"}


@cache
def closers(border: Border, kind: Type) -> Pile:
    """The tiles that fit, and can end the borgos or roads that run into the gap."""
    ports = [3 * side + 1 for side in range(4) if border[side] == _LETTERS[kind]]

    def closes(face: Face) -> bool:
        sides = (side for port in ports for side, _ in face.links[face.area_at[port]])
        return all(border[side] != "." for side in sides)

    return all_of(name for name in KINDS if any(map(closes, fitting(name, border))))


@cache
def _bridges(border: Border) -> list[tuple[int, int, int, int, Pile]]:
    """Each two ports that some tile would connect: side and facing port of both, and the tiles."""
    ports = [
        3 * side + offset
        for side, letter in enumerate(border)
        if letter != "."
        for offset in ((0, 1, 2) if letter == "R" else (1,))
    ]
    bridges = []
    for a, b in combinations(ports, 2):
        tiles = all_of(
            name
            for name in KINDS
            if any(face.area_at[a] == face.area_at[b] for face in fitting(name, border))
        )
        if tiles:
            bridges.append((a // 3, facing_port(a), b // 3, facing_port(b), tiles))
    return bridges


def meetings(land: Landscape, cell: Cell) -> list[tuple[int, int, Pile]]:
    """The ids of each two areas that a tile in this gap could join, and the tiles that would."""
    pairs = []
    for side_a, port_a, side_b, port_b, tiles in _bridges(land.gaps[cell]):
        first_a, face_a = land.tiles[cell + STEPS[side_a]]
        first_b, face_b = land.tiles[cell + STEPS[side_b]]
        pairs.append((first_a + face_a.area_at[port_a], first_b + face_b.area_at[port_b], tiles))
    return pairs
