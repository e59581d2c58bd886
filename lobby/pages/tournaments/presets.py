"""What an organiser can start from. Every setting can still be changed in the form."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from lobby.contract import Info, games
from lobby.tournaments.core import plans
from lobby.tournaments.models import Format

SEASON_PAUSE = 24 * 3600


@dataclass(frozen=True)
class Preset:
    name: str
    icon: str
    title: str
    sentence: str
    games: list[Info]
    initial: dict[str, Any]

    @property
    def is_duplicate(self) -> bool:
        return bool(self.initial["format"] == Format.DUPLICATE)


def on_offer() -> dict[str, Preset]:
    every_game = [game.info for game in games().values()]
    presets = [
        Preset(
            "evening",
            "people",
            _("Club evening"),
            _("A few quick rounds, in which nobody drops out. Equals meet equals."),
            every_game,
            {"format": Format.SWISS, "rounds": 3, "time": "bank", "minutes": 10, "increment": 5},
        ),
        _championship(),
        Preset(
            "season",
            "calendar",
            _("Season"),
            _("Everyone meets everyone over weeks, with three days for a turn."),
            every_game,
            {"format": Format.ROUND_ROBIN, "time": "days", "days": 3, "pause": SEASON_PAUSE},
        ),
        Preset(
            "duplicate",
            "copy",
            _("Duplicate"),
            _("Everyone plays the same deals against the computer, whenever they like."),
            every_game,
            {"format": Format.DUPLICATE},
        ),
    ]
    return {preset.name: preset for preset in presets if preset}


def _championship() -> Preset | None:
    plan = plans.championship("")
    if plan is None:
        return None
    table = plan.table
    initial = {
        **{f"option_{name}": value for name, value in table.options.items()},
        **(table.bank or {}),
        "format": plan.format,
        "rounds": plan.rounds,
        "final": plan.final,
        "time": "bank",
        "aids": table.aids,
    }
    sentence = _("The world championship’s format: 15 minutes each, Swiss, a final of eight.")
    info = games()[table.game].info
    return Preset("championship", "trophy", _("Championship"), sentence, [info], initial)
