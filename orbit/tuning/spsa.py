"""Tuning by simultaneous perturbation (SPSA).

Each round nudges every weight up or down at random, plays the nudged weights against their mirror
image on the same pile, and moves a little towards the winner.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import fields, replace

from orbit.computer.rating import best_move
from orbit.computer.weights import Weights
from orbit.tuning.selfplay import Player, play_out, win_share


class Knob(NamedTuple):
    nudge: float
    low: float = 0.0
    high: float = 100.0

    def held(self, value: float) -> float:
        return min(self.high, max(self.low, value))


KNOBS: Final = {
    "vp_early": Knob(0.4, 3.0, 5.0),  # advice promises that a vp counts 3 to 5 coins
    "vp_late": Knob(0.6, 3.0, 5.0),
    "first_laser": Knob(1.2),
    "second_laser": Knob(1.2),
    "further_laser": Knob(1.2),
    "trader": Knob(1.0),
    "boss": Knob(3.5),
    "broker": Knob(2.0),
    "dockmaster": Knob(2.5),
    "scavenger": Knob(2.0),
    "volunteer": Knob(1.0),
    "hope": Knob(0.2, -1.0),
    "glut": Knob(0.15, 0.0, 0.9),
    "ready": Knob(0.1, 0.3, 0.95),
    "budget": Knob(1.2, 0.5),
    "one_of_two_short": Knob(0.1, 0.01, 0.8),
    "one_of_three_short": Knob(0.1, 0.01, 0.8),
    "two_of_three_short": Knob(0.06, 0.01, 0.5),
    "unrevealed": Knob(0.15, 0.01, 1.0),
    "contested": Knob(0.25, 0.01, 1.0),
    "other_missions": Knob(0.15, 0.01, 1.0),
    "goal": Knob(4.0, 1.0),
    "reply": Knob(0.7, 0.01),
    "levy": Knob(3.0, 0.5),
    "rivalry": Knob(0.2, 0.05, 1.5),
}
PACE: Final = 0.02  # of a nudge, for each point of advantage in the first round; it falls to 0
VP_POINTS: Final = 0.1  # a won game is one point; the margin in vp tells more than the win alone
TURN_POINTS: Final = 0.4  # alone


def switched_on(weights: Weights) -> list[str]:
    return [each.name for each in fields(weights) if getattr(weights, each.name) != each.default]


def tune(weights: Weights, alone: bool, rounds: int, seed: int) -> Iterator[Weights]:
    """The weights after each round. Skills that are switched off stay so."""
    rng = Random(seed)
    names = [name for name in switched_on(weights) if name in KNOBS]
    for index in range(rounds):
        signs = {name: rng.choice((-1, 1)) for name in names}
        up, down = (partial(best_move, weights=_moved(weights, signs, way)) for way in (1, -1))
        advantage = (_race if alone else _duel)(up, down, f"tune {seed} {index}")
        weights = _moved(weights, signs, PACE * (1 - index / rounds) * advantage)
        yield weights


def _moved(weights: Weights, signs: dict[str, int], nudges: float) -> Weights:
    values = {
        name: KNOBS[name].held(getattr(weights, name) + sign * nudges * KNOBS[name].nudge)
        for name, sign in signs.items()
    }
    return replace(weights, **values)


def _race(up: Player, down: Player, seed: str) -> float:
    return TURN_POINTS * (play_out([down], seed).turns - play_out([up], seed).turns)


def _duel(up: Player, down: Player, seed: str) -> float:
    advantage = 0.0
    for seat, players in enumerate(([up, down], [down, up])):
        end = play_out(players, seed)
        margin = end.seats[seat].vp - end.seats[1 - seat].vp
        advantage += win_share(end, seat) - 0.5 + VP_POINTS * margin
    return advantage
