"""Playing on from a move of a finished game: against computers, with a new seed, for nothing."""

from itertools import islice

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.board.play_on import checked_level
from lobby.errors import Invalid
from lobby.review import actions
from lobby.tables import kinds
from lobby.tables.actions import opening
from lobby.tables.core.positions import Position
from lobby.tables.models import Table
from lobby.tables.reading import history


def play_on(
    table_id: str, user: User, number: int, share: str = "", ticket: str = "", level: str = ""
) -> Table:
    """A practice table that stands as the game stood before move `number`, counted from 1.

    Without a `level`, the computers play as that game's did.
    """
    old, seat = actions.reviewable(table_id, user.pk)
    if not 1 <= number <= old.moves:
        raise Invalid("no_such_move", _("This game has no such move."))
    level = checked_level(old.rules.info, level) if level else old.level
    steps = list(islice(history.steps(old), number))
    table = Table(
        game=old.game, options=old.options, size=len(old.seats), level=level, tempo=old.tempo
    )
    table.kind = kinds.PRACTICE
    rivals = [other for index, other in enumerate(old.seats) if index != seat]
    are_the_same = level == old.level and all(other.computer for other in rivals)
    names = [other.name for other in rivals] if are_the_same else []
    position = Position([step.row for step in steps], steps[-1].after, seat, names)
    return opening.create(table, user, share, ticket, position=position)
