"""The names of seats and of saved analyses."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.accounts import names as spelling
from lobby.analysis.models import LONGEST_NAME
from lobby.errors import Invalid
from lobby.tables.core.one_device import JOINERS

LONGEST_SEAT_NAME = 40


def colours() -> list[str]:
    """For seats without a name, in the order of the tokens `--seat-N`."""
    return [
        pgettext("seat", "Red"),
        pgettext("seat", "Blue"),
        pgettext("seat", "Yellow"),
        pgettext("seat", "Purple"),
        pgettext("seat", "Teal"),
        pgettext("seat", "Orange"),
        pgettext("seat", "Pink"),
        pgettext("seat", "Green"),
    ]


def of_record(players: object, seats: int) -> list[str]:
    """The referee ignores a record's names, so odd ones are dropped and not refused."""
    if not isinstance(players, list) or len(players) != seats:
        return []
    names = [spelling.tidy(name)[:LONGEST_SEAT_NAME] for name in players if isinstance(name, str)]
    return names if len(names) == seats and all(map(_is_legible, names)) else []


def of_line(given: str) -> str:
    name = spelling.tidy(given)
    if not _is_legible(name) or len(name) > LONGEST_NAME:
        message = _("A name has 1 to %(count)d visible characters.")
        raise Invalid("bad_name", message % {"count": LONGEST_NAME})
    return name


def _is_legible(name: str) -> bool:
    shown = "".join(letter for letter in name if letter not in JOINERS + spelling.BLANK_LETTERS)
    return bool(shown.strip()) and shown.isprintable()
