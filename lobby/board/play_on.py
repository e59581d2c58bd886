"""What the dialog of `board/play-on.js` offers, and the check of what it sends."""

from django.utils.translation import gettext as _

from lobby.contract import Info, Json, Level
from lobby.errors import Invalid
from lobby.web import levels


def choices(info: Info, suggested: Level = "", size: int = 0) -> Json:
    """For `page_data["playOn"]`. `size` is the number of seats, unless the script names them."""
    return {
        "levels": [level._asdict() for level in levels.described(info)],
        "level": suggested if suggested in info.levels else info.default_level,
        "size": size,
    }


def checked_level(info: Info, level: str) -> Level:
    if level not in info.levels:
        raise Invalid("no_such_level", _("This game has no such computer level."))
    return level
