"""Several people at one browser. Their seats belong to one account, and their names are text."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from lobby.accounts import names as spelling
from lobby.contract import Info
from lobby.errors import Invalid
from lobby.tables.models import Table
from lobby.tables.seats import Seat

FEWEST, MOST = 2, 5
LONGEST_NAME = spelling.LONGEST_CHOSEN
# Not printable by Python's measure, but some scripts and emoji are spelled with them.
JOINERS = "\u200c\u200d"


def most_people(info: Info) -> int:
    return min(MOST, info.max_players)


def checked_names(info: Info, given: Sequence[str]) -> list[str]:
    """The names as they are stored. Raises `Invalid`."""
    if not FEWEST <= len(given) <= most_people(info):
        message = _("Name %(fewest)d to %(most)d people for a game at one device.")
        raise Invalid("bad_names", message % {"fewest": FEWEST, "most": most_people(info)})
    names = [spelling.tidy(name) for name in given]
    if not all(map(_is_legible, names)):
        message = _("A name has 1 to %(count)d visible characters.")
        raise Invalid("bad_names", message % {"count": LONGEST_NAME})
    if len({spelling.key(name) for name in names}) < len(names):
        raise Invalid("bad_names", _("Two people have the same name. Tell them apart."))
    return names


def require_seats(size: int, names: Sequence[str]) -> None:
    if size < len(names):
        raise Invalid("bad_setting", _("There are more people than seats."))


def share_seat(table: Table, names: Sequence[str]) -> None:
    """Turns the host's seat into one for each name."""
    [host] = table.seats
    host.name, host.local = names[0], True
    table.seats += [Seat(name, host.user, local=True) for name in names[1:]]


def names_at(table: Table) -> list[str]:
    return [seat.name for seat in table.seats if seat.local]


def _is_legible(name: str) -> bool:
    shown = "".join(letter for letter in name if letter not in JOINERS + spelling.BLANK_LETTERS)
    return bool(shown.strip()) and shown.isprintable() and len(name) <= LONGEST_NAME
