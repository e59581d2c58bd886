"""Playing on from a move of a finished game: against computers, with a new seed, for nothing."""

from itertools import islice

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Invalid
from lobby.review import actions
from lobby.tables import kinds
from lobby.tables.actions import opening
from lobby.tables.core.positions import Position
from lobby.tables.models import Table
from lobby.tables.reading import history


def play_on(table_id: str, user: User, number: int, share: str = "", ticket: str = "") -> Table:
    """A practice table that stands as the game stood before move `number`, counted from 1."""
    old, seat = actions.reviewable(table_id, user.pk)
    if not 1 <= number <= old.moves:
        raise Invalid("no_such_move", _("This game has no such move."))
    steps = list(islice(history.steps(old), number))
    table = Table(
        game=old.game, options=old.options, size=len(old.seats), level=old.level, tempo=old.tempo
    )
    table.kind = kinds.PRACTICE
    rivals = [other for index, other in enumerate(old.seats) if index != seat]
    names = [other.name for other in rivals] if all(other.computer for other in rivals) else []
    position = Position([step.row for step in steps], steps[-1].after, seat, names)
    return opening.create(table, user, share, ticket, position=position)
