"""What a game's computer levels are called."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from lobby.contract import Info, Level

USUAL_LABELS = {"easy": _("Easy"), "normal": _("Normal"), "strong": _("Strong")}


class Described(NamedTuple):
    name: Level
    label: str
    sentence: str


def label(info: Info, level: Level) -> str:
    return str(info.level_labels.get(level) or USUAL_LABELS.get(level) or level.capitalize())


def described(info: Info) -> list[Described]:
    return [Described(name, label(info, name), str(text)) for name, text in info.levels.items()]
