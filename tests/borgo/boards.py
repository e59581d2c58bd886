"""Positions drawn in text.

`E2` is kind E turned twice, and `E2:a0` has a figure of seat a on its area 0. `.` is a free cell,
and `?` the one where the next tile goes. Seat a is to move, and b follows. A board need not be
connected, and x and y count from its top left corner.
"""

import re
from collections import namedtuple
from dataclasses import dataclass

from borgo.plug import Speedborgo
from borgo.rules import pile as piles
from borgo.rules.faces import FACES, clash
from borgo.rules.grid import cell_at
from borgo.rules.landscape import Landscape
from borgo.rules.state import FIGURES, Options, State

GAME = Speedborgo()
TOKEN = re.compile(r"([A-Z]+)([0-3])(?::([a-e])(\d))?")
Row = namedtuple("Row", "type areas size count towers special state figures leaders done end")


def regions(view):
    return [Row(*row) for row in view["regions"]]


@dataclass
class Board:
    state: State
    target: tuple[int, int] | None
    first: int  # the seat called a
    events: tuple = ()

    def by_letter(self, by_seat):
        return [*by_seat[self.first :], *by_seat[: self.first]]

    @property
    def scores(self):
        return self.by_letter(self.state.running_scores())

    @property
    def final(self):
        return self.by_letter(self.state.final_scores())

    @property
    def free(self):
        return self.by_letter(self.state.free)

    @property
    def view(self):
        return GAME.view(self.state)

    def draw(self, kind):
        state, events = GAME.draw(self.state, kind)
        return Board(state, self.target, self.first, events)

    def play(self, move):
        state, events = GAME.play(self.state, move)
        return Board(state, self.target, self.first, events)

    def lay(self, tile, figure=None):
        """Draws the tile and lays it on the question mark."""
        x, y = self.target
        return self.draw(tile[:-1]).play({"x": x, "y": y, "rot": int(tile[-1]), "figure": figure})


def board(text, *, pile=None, players=2, farmers=True, in_hand=None):
    """`pile` lists the kinds left, the next tile among them. By default it is a whole game's."""
    land, target, figures = Landscape.of([]), None, []
    for y, line in enumerate(text.strip().splitlines()):
        for x, token in enumerate(line.split()):
            if token == "?":
                target = x, y
            elif token != ".":
                kind, rot, letter, area = TOKEN.fullmatch(token).groups()
                cell, face = cell_at(x, y), FACES[kind][int(rot)]
                assert clash(face, land.gaps.get(cell, "....")) is None, f"{token} does not fit"
                land, _ = land.with_tile(cell, face)
                if letter:
                    figures.append((land.tiles[cell].first_area + int(area), "abcde".index(letter)))

    first, free = (len(land.tiles) - 1) % players, [FIGURES] * players
    for area, offset in figures:
        seat = (first + offset) % players
        land = land.with_figures(land.region_id[area], (*land.region(area).figures, (area, seat)))
        free[seat] -= 1
    if in_hand is not None:
        free[first] = in_hand
    running = ((0, 0, 0, 0),) * players
    state = State(
        Options(players, farmers, True), land, _pile(pile), None, (), tuple(free), running
    )
    return Board(state, target, first)


def _pile(kinds):
    rest = everything = piles.all_of(piles.kinds_in_game(osteria=True))
    if kinds is None:
        return everything
    for kind in kinds.split():
        assert piles.copies(rest, kind), f"the game has too few of {kind}"
        rest = piles.without(rest, kind)
    return everything ^ rest
