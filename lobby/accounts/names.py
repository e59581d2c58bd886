"""What a player's name may be, and when two names are one."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

LONGEST_CHOSEN = 32
PUNCTUATION = " .-_'@+"
# Unicode files the Hangul fillers under letters, but they show as nothing.
BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"


def tidy(name: str) -> str:
    """The name as it is stored and shown."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form or spaces."""
    return tidy(tidy(name).casefold())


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
