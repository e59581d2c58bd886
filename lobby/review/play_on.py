"""Playing on from a move of a finished game: against computers, with a new seed, for nothing."""

from itertools import islice

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Invalid
from lobby.review import actions
from lobby.tables.actions import opening
from lobby.tables.core import seating
from lobby.tables.models import Mode, Status, Table
from lobby.tables.reading import history


def play_on(table_id: str, user: User, number: int, share: str = "", ticket: str = "") -> Table:
    """A practice table that stands as the game stood before move `number`, counted from 1."""
    old, seat = actions.reviewable(table_id, user.pk)
    if not 1 <= number <= old.moves:
        raise Invalid("no_such_move", _("This game has no such move."))
    steps = list(islice(history.steps(old), number))
    table = Table(
        game=old.game,
        mode=Mode.COMPUTER,
        status=Status.RUNNING,
        options=old.options,
        size=len(old.seats),
        level=old.level,
        tempo=old.tempo,
        practice=True,
    )
    with opening.founding(table, user, ticket) as change:
        seating.sit_down(change, user, share)
        table.shares = [share.lower()] if share else []
        seating.add_computers(table, table.size - 1)
        rivals = [other for index, other in enumerate(old.seats) if index != seat]
        if all(other.computer for other in rivals):
            for computer, other in zip(table.seats[1:], rivals, strict=True):
                computer.name = other.name
        table.seats.insert(seat, table.seats.pop(0))
        for row, _before, _after in steps:
            change.log(row.cause, row.seat, row.move, row.draws, row.events)
            table.drawn += len(row.draws)
        table.first_draw, table.moves = table.drawn, number - 1
        change.put(steps[-1].after)
    return table
