"""A game's options, checked."""

from reprlib import repr as brief
from typing import Final

import msgspec

from lobby.contract import BadOptions
from orbit.rules.cards import CORPORATIONS
from orbit.rules.numbers import MAX_SEATS

SCENARIOS: Final = ("normal", "three_corps", "no_coins")
# Only these have freighters that cannot be repelled; without both, a turn need never end.
NEVER_BOTH_MISSING: Final = frozenset({"ferro", "nox"})


class Options(msgspec.Struct, frozen=True, array_like=True):
    players: int
    need_mission: bool
    scenario: str
    without: tuple[str, ...]


def read_options(given: object) -> Options:
    """The options in unchecked JSON. Raises `BadOptions`."""
    if not isinstance(given, dict):
        raise BadOptions("The options must be an object.")
    for name in given:
        if name not in Options.__struct_fields__:
            raise BadOptions(f"Speedorbit has no option {brief(name)}.")
    for name in Options.__struct_fields__:
        if name not in given:
            raise BadOptions(f"The option '{name}' is missing.")

    players, need_mission, scenario = given["players"], given["need_mission"], given["scenario"]
    if type(players) is not int or not 1 <= players <= MAX_SEATS:
        raise BadOptions(f"'players' must be a whole number from 1 to {MAX_SEATS}.")
    if not isinstance(need_mission, bool):
        raise BadOptions("'need_mission' must be true or false.")
    if scenario not in SCENARIOS:
        raise BadOptions(f"'scenario' must be one of {', '.join(SCENARIOS)}.")
    if need_mission and players == 1:
        raise BadOptions("'need_mission' needs two seats or more.")
    if scenario != "normal" and players > 1:
        raise BadOptions(f"The scenario '{scenario}' is for one seat only.")
    return Options(players, need_mission, scenario, _read_without(given["without"], scenario))


def _read_without(names: object, scenario: str) -> tuple[str, ...]:
    if not isinstance(names, list) or any(name not in CORPORATIONS for name in names):
        raise BadOptions(f"'without' must be a list of corporations: {', '.join(CORPORATIONS)}.")
    if scenario != "three_corps":
        if names:
            raise BadOptions("'without' must be empty outside the scenario 'three_corps'.")
    elif len(names) != 2 or names[0] == names[1]:
        raise BadOptions("'without' must name two different corporations in 'three_corps'.")
    elif set(names) == NEVER_BOTH_MISSING:
        raise BadOptions("'without' may not name both ferro and nox.")
    return tuple(names)
