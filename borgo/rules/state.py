"""A game's options and its state."""

from typing import Final, NamedTuple

from borgo.rules import pile as piles
from borgo.rules.faces import FACES
from borgo.rules.grid import cell_at
from borgo.rules.landscape import Landscape
from borgo.rules.scoring import held_regions, tally
from borgo.rules.tiles import START, TYPES
from lobby.contract import BadOptions

FIGURES: Final = 7
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5


class Options(NamedTuple):
    players: int
    farmers: bool
    osteria: bool


class State(NamedTuple):
    options: Options
    land: Landscape
    pile: piles.Pile
    drawn: str | None  # the kind that waits to be laid
    discards: tuple[str, ...]
    free: tuple[int, ...]  # figures in hand, by seat
    running: tuple[tuple[int, ...], ...]  # points scored in play, by seat and type

    @property
    def seat(self) -> int:
        """Who lays the next tile."""
        return (len(self.land.tiles) - 1) % self.options.players

    @property
    def over(self) -> bool:
        return self.drawn is None and not self.pile

    def running_scores(self) -> list[int]:
        return [sum(points) for points in self.running]

    def closing(self) -> list[list[int]]:
        """What the final scoring would add now, by seat and type."""
        return tally(self.land, held_regions(self.land), self.options.players)

    def final_scores(self) -> list[int]:
        """The scores if the game ended now."""
        return [sum(a) + sum(b) for a, b in zip(self.running, self.closing(), strict=True)]

    def scores(self) -> list[int]:
        return self.final_scores() if self.over else self.running_scores()


def read_options(raw: object) -> Options:
    if not isinstance(raw, dict):
        raise BadOptions("The options must be a JSON object.")
    for name in Options._fields:
        if name not in raw:
            raise BadOptions(f'The option "{name}" is missing.')
    players = raw["players"]
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise BadOptions(f'"players" must be a whole number from {MIN_PLAYERS} to {MAX_PLAYERS}.')
    for name in ("farmers", "osteria"):
        if not isinstance(raw[name], bool):
            raise BadOptions(f'"{name}" must be true or false.')
    return Options(players, raw["farmers"], raw["osteria"])


def start(options: Options) -> State:
    """The first tile lies in the middle, and a draw is due."""
    return State(
        options,
        land=Landscape.of([(cell_at(0, 0), FACES[START][0])]),
        pile=piles.without(piles.all_of(piles.kinds_in_game(options.osteria)), START),
        drawn=None,
        discards=(),
        free=(FIGURES,) * options.players,
        running=((0,) * len(TYPES),) * options.players,
    )
