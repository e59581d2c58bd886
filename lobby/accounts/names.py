"""What a player's name may be, and when two names are one."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from lobby.accounts import confusables
from lobby.contract import games

LONGEST_CHOSEN = 32
PUNCTUATION = " .-_'@+"
# Unicode files the Hangul fillers under letters, but they show as nothing.
BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"

_reserved: set[str] = set()


def tidy(name: str) -> str:
    """The name as it is stored and shown."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form or spaces."""
    return tidy(tidy(name).casefold())


def reserve(*site_names: str) -> None:
    """Keeps players from choosing names that the site itself puts on seats."""
    _reserved.update(site_names)


def is_reserved(name: str) -> bool:
    ladders = [game.ladder for game in games().values() if game.ladder]
    families = [each.family for ladder in ladders for each in ladder.characters.values()]
    return any(
        skeleton(name) == skeleton(reserved)
        for skeleton in (confusables.skeleton, confusables.caseless_skeleton)
        for reserved in _reserved.union(*families)
    )


def validate(name: str) -> None:
    name = tidy(name)
    if not name[:1].isalnum() or not all(_may_appear(letter) for letter in name):
        raise ValidationError(
            _("Start with a letter or digit, and use only letters, digits, spaces and . - _ ' @ +"),
            code="invalid",
        )


def _may_appear(letter: str) -> bool:
    if letter in BLANK_LETTERS or "VARIATION" in unicodedata.name(letter, "") or letter == "\u034f":
        return False
    return letter.isalnum() or letter in PUNCTUATION or unicodedata.category(letter) in ("Mn", "Mc")
