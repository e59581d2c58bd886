"""The leading crew at the station's window, as a small SVG. The portraits are the cards' own."""

import re
from functools import cache
from importlib.resources import files
from random import Random
from typing import Final
from xml.etree import ElementTree

from lobby.contract.pictures import HEIGHT, SEAT_COLOURS, WIDTH, document
from orbit import rules
from orbit.rules import State
from orbit.rules.cards import CARDS, Card

# Each row's scale, the height at which it ends, and its places from the middle outwards.
_ROWS: Final = ((1.75, 362, (0, -1, 1, -2, 2)), (1.5, 292, (-0.5, 0.5, -1.5, 1.5)))
_APART: Final = 108
_LIVERIES: Final = {  # a trader wears her corporation's colour
    "helios": "#ffd23f",
    "aqua": "#55bcff",
    "flora": "#6fdc66",
    "ferro": "#ff7160",
    "nox": "#b9b4d6",
}
_SKY: Final = """<defs>
<linearGradient id="sky" x2=".3" y2="1"><stop stop-color="#050a24"/>
<stop offset="1" stop-color="#1a3c96"/></linearGradient>
<radialGradient id="haze"><stop stop-color="#8a4be0" stop-opacity=".6"/>
<stop offset="1" stop-color="#8a4be0" stop-opacity="0"/></radialGradient>
<radialGradient id="planet" cx=".25" cy=".15" r=".85"><stop stop-color="#9fe6ff"/>
<stop offset=".4" stop-color="#2f7fe0"/><stop offset="1" stop-color="#0a1444"/></radialGradient>
<g id="rock"><path d="M19-1 17 11 5 15-9 16-19 2-14-10 7-14 17-12z" fill="#27356b"/>
<path d="M-13 9-19 2-14-10 7-14 17-12 6-2-3 6z" fill="#6a7cb8"/></g>
<path id="star" d="M0-12l4 8 8 1-6 6 1 8-7-4-7 4 1-8-6-6 8-1z"/>
</defs><rect width="600" height="400" fill="url(#sky)"/>
<ellipse cx="150" cy="130" rx="300" ry="160" fill="url(#haze)"/>"""
_RAILING: Final = """<path d="M0 284h600v70H0z" fill="#1b2957"/>
<path d="M0 284h600v5H0z" fill="#51639f"/>"""
_FRAME: Final = """<path d="M0 0h600v400H0zM50 14q-36 0-36 36v302h572V50q0-36-36-36z"
 fill="#101a3e" fill-rule="evenodd"/>
<path d="M14 352V50q0-36 36-36h500q36 0 36 36v302" fill="none"
 stroke="#7fe6ff" stroke-width="3"/>"""


def picture(state: State) -> str:
    leader = rules.result(state).ranks.index(1)
    seat = state.seats[leader]
    crew = sorted((CARDS[card] for card in seat.crew), key=lambda card: -card.vp)
    crew = crew[: sum(len(places) for *_, places in _ROWS)]
    parts = [
        _SKY,
        _space(Random(f"{state.turns} {seat.crew}")),
        _portraits({card.role for card in crew}),
        _group(crew),
        _FRAME,
        _console(seat.vp, SEAT_COLOURS[leader]),
    ]
    return document("".join(parts))


def _space(rng: Random) -> str:
    """Stars, a planet and the belt, which stand otherwise after each game."""
    stars = "".join(f"M{rng.randrange(WIDTH)} {rng.randrange(HEIGHT)}h.1" for _ in range(50))
    rocks = "".join(
        f'<use href="#rock" transform="translate({x} {190 - x // 5 + rng.randrange(-45, 45)})'
        f'scale({rng.randrange(3, 12) / 10})"/>'
        for x in range(30, WIDTH, 55)
    )
    planet = f'cx="{rng.randrange(110, 490)}" cy="{rng.randrange(120, 170)}" r="85"'
    return (
        f'<path d="{stars}" stroke="#dfeaff" stroke-width="2.4" stroke-linecap="round"/>'
        f'<circle {planet} fill="url(#planet)"/>{rocks}'
    )


def _group(crew: list[Card]) -> str:
    """Those with the most victory points stand in front, and so are drawn last."""
    places = [(scale, foot, place) for scale, foot, row in _ROWS for place in row]
    middle = (WIDTH + _APART * (len(crew) in (2, 4))) / 2
    persons = [
        f'<use href="#{card.role}" color="{_LIVERIES.get(card.corporation, "#fff")}" transform='
        f'"translate({middle + place * _APART:g} {foot})scale({scale})translate(-50 -104)"/>'
        for card, (scale, foot, place) in zip(crew, places, strict=False)
    ]
    if len(persons) > (in_front := len(_ROWS[0][2])):
        persons.insert(in_front, _RAILING)
    return "".join(reversed(persons))


def _console(vp: int, colour: str) -> str:
    """A star for each victory point, under a strip in the seat's colour."""
    step = min(32, (WIDTH - 60) // max(vp, 1))
    first = (WIDTH - step * (vp - 1)) // 2
    stars = "".join(f'<use href="#star" x="{first + step * n}" y="379"/>' for n in range(vp))
    return f'<path d="M0 350h600v6H0z" fill="{colour}"/><g fill="#ffd35c">{stars}</g>'


def _portraits(roles: set[str]) -> str:
    """The definitions of these roles, and of the parts that they refer to."""
    sprites, names = _sprites(), sorted(roles)
    for name in names:  # The list grows while it is walked.
        parts = dict.fromkeys(re.findall(r'href="#([\w-]+)"', sprites[name]))
        names += [part for part in parts if part not in names]
    return f"<defs>{''.join(sprites[name] for name in names)}</defs>"


@cache
def _sprites() -> dict[str, str]:
    sheet = (files("orbit") / "static/orbit/art/persons.svg").read_text(encoding="utf-8")
    # Without its namespace, each element is written back as it stands in the sheet.
    root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"|(?<=>)\s+(?=<)', "", sheet))
    return {
        element.attrib["id"]: ElementTree.tostring(element, "unicode").replace(" />", "/>")
        for element in root.iterfind(".//*[@id]")
    }
