"""What a game's computer levels are called, and their faces."""

from itertools import islice
from typing import Any, NamedTuple

from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _

from lobby.contract import MASTER, Game, Info, Level
from lobby.tables.core import seating

USUAL_LABELS = {
    "easy": _("Easy"),
    "normal": _("Normal"),
    "strong": _("Strong"),
    "master": _("Master"),
}
_USUAL_COMPUTERS = {
    "easy": _("Computer, easy"),
    "normal": _("Computer, normal"),
    "strong": _("Computer, strong"),
    "master": _("Computer, master"),
}


class Described(NamedTuple):
    name: Level
    label: str
    sentence: str


def label(info: Info, level: Level) -> str:
    return str(info.level_labels.get(level) or USUAL_LABELS.get(level) or level.capitalize())


def computer_label(info: Info, level: Level) -> str:
    if level in _USUAL_COMPUTERS and level not in info.level_labels:
        return str(_USUAL_COMPUTERS[level])
    return _("Computer, %(level)s") % {"level": label(info, level)}


def computer_labels(info: Info) -> dict[Level, str]:
    """Stored seats may be the master's, also where it is turned off."""
    return {level: computer_label(info, level) for level in (*info.levels, MASTER)}


def described(info: Info) -> list[Described]:
    return [Described(name, label(info, name), str(text)) for name, text in info.levels.items()]


def face(info: Info, level: Level) -> str:
    """The address of a character's portrait, for a game with a ladder."""
    return static(f"{info.slug}/faces/{level}.svg")


def faces(game: Game[Any]) -> dict[str, str]:
    """By the name on a computer's seat. Computers that were seated under other names have none."""
    return {
        name: face(game.info, level)
        for level in (game.ladder.characters if game.ladder else ())
        for name in islice(seating.computer_names(game, level), game.info.max_players - 1)
    }
