"""A landscape as a small SVG. It is the table's art, simplified to what shows in a thumbnail.

A tile is 100 units wide. All pieces of one look are one path, so that a pattern of roofs runs on
across the tiles and stays upright however they are turned.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias

from borgo.rules.grid import SIDES, position
from borgo.rules.landscape import Landscape
from borgo.rules.regions import AREAS
from borgo.rules.tiles import HALVES, Area
from lobby.contract.pictures import SEAT_COLOURS, document

Point: TypeAlias = tuple[int, int]

SIZE: Final = 100
MARGIN: Final = 40
MIDDLE: Final = (50, 50)

_DEFINITIONS: Final = """<defs>
<radialGradient id="cloth" r=".75"><stop stop-color="#648066"/>
<stop offset="1" stop-color="#465e4e"/></radialGradient>
<path id="cypress" d="M0-15c7 13 7 27 0 27s-7-14 0-27z" fill="#2c5238"/>
<g id="house"><path d="M2 11h16v7H2z" fill="#fbefd3"/><path d="M2 1h16l1 12H1z"/>
<path d="M2 1h16v4H2z" fill="#f1a468"/></g>
<pattern id="roofs" width="42" height="38" patternUnits="userSpaceOnUse"
 patternTransform="rotate(-7)"><path d="M0 0h42v38H0z" fill="#9a5f3c"/>
<g fill="#d66a3b"><use href="#house"/><use href="#house" x="31" y="19"/>
<use href="#house" x="-11" y="19"/></g><use href="#house" x="21" fill="#b94b2a"/>
<use href="#house" x="10" y="19" fill="#c5552f"/></pattern>
<pattern id="fields" width="230" height="170" patternUnits="userSpaceOnUse">
<path d="M0 0h230v170H0z" fill="#e6cb76"/>
<path d="M20 25q45-25 80 5t-15 50-65-55zM130 105q50-30 80 5t-25 50-55-55z" fill="#b4be70"/>
<path d="M38 35l45 5M40 47l43 5M48 59l30 4" stroke="#5c8a3c" stroke-width="5"/>
<path d="M152 116h.1m18-5h.1m18 6h.1m-26 16h.1m18 1h.1" stroke="#6f8c62" stroke-width="12"/>
<path d="M130 30q35-10 70 5m-70 9q35-10 70 5M20 125q35 12 70 0m-70 14q35 12 70 0"
 stroke="#d6b45a" stroke-width="3"/>
<use href="#cypress" x="118" y="78"/><use href="#cypress" x="212" y="72"/>
<use href="#cypress" x="14" y="98"/></pattern>
<g id="villa"><circle r="32" fill="#93a65c"/><path d="M-17-6h34v22h-34z" fill="#fbefd3"/>
<path d="M-14-19h28l7 14h-42z" fill="#d66a3b"/><path d="M-3 5h6v11h-6z" fill="#4a2f22"/>
<use href="#cypress" x="-26" y="3"/><use href="#cypress" x="26" y="3"/></g>
<g id="tower"><path d="M-8-20H8v38H-8z" fill="#fbefd3" stroke="#4a2f22" stroke-width="2"/>
<path d="M0-12v7" stroke="#4a2f22" stroke-width="4"/></g>
<g id="duomo" stroke="#4a2f22" stroke-width="2"><path d="M-27 0h54v23h-54z" fill="#fbefd3"/>
<path d="M-19 0q0-24 19-28q19 4 19 28z" fill="#b04d2a"/></g>
<g id="osteria"><path d="M-12-3h24v14h-24z" fill="#f2c56b"/>
<path d="M-11-13h22l4 11h-30z" fill="#8c1f3f"/></g>
<path id="doll" d="M-6-5a9 9 0 1 1 12 0q7 4 9 24h-30q2-20 9-24z"/>
<g id="figure"><use href="#doll" stroke="#24160e" stroke-width="13"/>
<use href="#doll" stroke="#fff" stroke-width="8"/><use href="#doll"/></g>
</defs>"""


class _Laid(NamedTuple):
    """Where a tile lies, and how it is turned."""

    x: int
    y: int
    rot: int

    def at(self, point: Point, side: int = 0) -> str:
        """A point of the unturned tile, given as if `side` were its north."""
        x, y = point
        for _ in range((self.rot + side) % 4):
            x, y = SIZE - y, x
        return f"{self.x + x} {self.y + y}"


def picture(land: Landscape) -> str:
    cells = [position(cell) for cell in land.tiles]
    turn = len({y for _, y in cells}) > len({x for x, _ in cells})
    if turn:  # A tall landscape is seen from the side of the table, so that it fills the frame.
        cells = [(-y, x) for x, y in cells]
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    width = (max(x for x, _ in cells) + 1 - left) * SIZE
    height = (max(y for _, y in cells) + 1 - top) * SIZE
    tiles = [
        (_Laid((x - left) * SIZE, (y - top) * SIZE, face.rot + turn), face.kind.areas)
        for (x, y), (_first, face) in zip(cells, land.tiles.values(), strict=True)
    ]
    pieces = [(laid, area) for laid, areas in tiles for area in areas]
    borgos = [(laid, area) for laid, area in pieces if area.type == "borgo"]
    squares = "".join(f"M{laid.x} {laid.y}h100v100h-100z" for laid, _ in tiles)
    roads = "".join(_road(laid, area) for laid, area in pieces if area.type == "road")
    walls = "".join(wall for laid, area in borgos for wall in _walls(laid, area))
    parts = [
        f'<defs><path id="tiles" d="{squares}"/><path id="roads" d="{roads}"/>',
        f'<path id="walls" d="{walls}"/></defs>',
        '<use href="#tiles" x="8" y="14" fill="#0a120a" opacity=".3"/>',
        '<use href="#tiles" y="6" fill="#a9814a"/><use href="#tiles" fill="url(#fields)"/>',
        '<use href="#roads" stroke="#a8905f" stroke-width="15" stroke-linecap="butt"/>',
        '<use href="#roads" stroke="#fbf5e4" stroke-width="10" stroke-linecap="butt"/>',
        f'<path d="{"".join(_town(*piece) for piece in borgos)}" fill="url(#roofs)"/>',
        '<use href="#walls" y="2" stroke="#8a6238" stroke-width="10"/>',
        '<use href="#walls" stroke="#f2dfae" stroke-width="6"/>',
        '<use href="#tiles" stroke="#321905" stroke-width="2" opacity=".2"/>',
        *(_landmark(*piece) for piece in pieces),
    ]
    for area_id, seat in land.figures():
        laid, areas = tiles[area_id // AREAS]
        parts.append(_figure(laid, areas[area_id % AREAS], seat))
    frame = f"{-MARGIN} {-MARGIN} {width + 2 * MARGIN} {height + 2 * MARGIN}"
    cloth = '<rect width="100%" height="100%" fill="url(#cloth)"/>'
    pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return document(f'{cloth}<svg viewBox="{frame}" {pen}>{_DEFINITIONS}{"".join(parts)}</svg>')


def _sides(area: Area) -> list[int]:
    return sorted(map(SIDES.index, area.sides))


def _road(laid: _Laid, area: Area) -> str:
    start, *end = (laid.at((50, 0), side) for side in _sides(area))
    return f"M{start}Q{laid.at(MIDDLE)} {end[0]}" if end else f"M{start} {laid.at(MIDDLE)}"


def _edges(laid: _Laid, area: Area) -> Iterator[tuple[str, str, str]]:
    """For each side of a borgo, clockwise: its two corners, and the wall to the next side."""
    sides = _sides(area)
    for side, following in zip(sides, [*sides[1:], sides[0]], strict=True):
        is_walled = following != (side + 1) % 4
        wall = f"Q{laid.at(MIDDLE)} {laid.at((0, 0), following)}" if is_walled else ""
        yield laid.at((0, 0), side), laid.at((SIZE, 0), side), wall


def _town(laid: _Laid, area: Area) -> str:
    edges = list(_edges(laid, area))
    return f"M{edges[0][0]}{''.join(f'L{end}{wall}' for _start, end, wall in edges)}z"


def _walls(laid: _Laid, area: Area) -> list[str]:
    return [f"M{end}{wall}" for _start, end, wall in _edges(laid, area) if wall]


def _landmark(laid: _Laid, area: Area) -> str:
    if area.type == "villa":
        name, at = "villa", laid.at(MIDDLE)
    elif area.special and area.type == "road":
        name, at = "osteria", laid.at((72, 32) if area.sides == "EW" else (72, 64))
    elif area.special:
        name, at = "duomo", laid.at(MIDDLE)
    elif area.towers:
        name, at = "tower", laid.at((27, 30) if area.sides == "NW" else (58, 46))
    else:
        return ""
    return f'<use href="#{name}" transform="translate({at})"/>'


def _figure(laid: _Laid, area: Area, seat: int) -> str:
    if area.type == "villa":
        at = laid.at(MIDDLE)
    elif area.type == "field":
        side, half = divmod(HALVES.index(area.halves[0]), 2)
        at = laid.at((74 if half else 26, 12), side)
    else:
        at = laid.at((50, 14), SIDES.index(area.sides[0]))
    lying = "rotate(-78)" if area.type == "field" else ""
    place = f"translate({at})scale(1.2){lying}"
    return f'<use href="#figure" fill="{SEAT_COLOURS[seat]}" transform="{place}"/>'
