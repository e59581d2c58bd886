"""What a puzzle's page may say about the game that it comes from."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.puzzles.models import Puzzle


class Origin(NamedTuple):
    sentence: str
    url: str = ""


def of(puzzle: Puzzle) -> Origin:
    """The link is all that guards an unlisted table, so that has neither a link nor names."""
    if puzzle.edition:
        return Origin(_("From a game between computers."))
    table, unnamed = puzzle.table, _("From a game on this site.")
    if table is None or not table.listed:
        return Origin(unnamed)
    # Names are read now and never stored, so they follow a new name and go with the account.
    people = User.objects.filter(is_active=True, deleted_at=None)
    present = people.in_bulk([seat.user for seat in table.seats if seat.user])
    names = [present[seat.user].username for seat in table.seats if seat.user in present]
    named = _("From a game with %(names)s.") % {"names": get_text_list([*names], _("and"))}
    return Origin(named if names else unnamed, reverse("replay", args=[table.id]))
