"""Asking for a quick game. `core.deadlines` says when it starts, and when a search ends."""

from contextlib import suppress

from django.db import transaction

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden
from lobby.jobs import locks
from lobby.tables import kinds
from lobby.tables.actions import joining, leaving, opening
from lobby.tables.core import deadlines, setup, store
from lobby.tables.models import Mode, Status, Table, of_kind


@transaction.atomic
def quick_game(user: User, game: str, share: str = "", ticket: str = "") -> Table:
    """Seats you with whoever is waiting for one, or else has you wait."""
    fewest = setup.game_named(game).info.min_players
    table = setup.draft(setup.Setup(game, Mode.PEOPLE, {"players": fewest}))
    table.kind = kinds.QUICK
    # Two who ask at the same moment must find each other.
    locks.take_turns(f"quick {game}")
    waiting = Table.objects.filter(game=game, status=Status.WAITING)
    searches = list(waiting.filter(of_kind(lambda kind: kind.is_search)).order_by("created_at"))
    own = next((_still_own(other.id, user) for other in searches if other.seat_of(user.pk)), None)
    if own and len(own.seats) == own.size:
        return own
    for other in searches:
        if not other.seat_of(user.pk) and _has_a_seeker(other):
            # It may have filled up, or one of the two blocks the other.
            with suppress(Conflict, Forbidden):
                found = joining.join(other.id, user, share)
                if own:
                    leaving.leave(own.id, user.pk)
                return found
    return own or opening.create(table, user, share, ticket)


def _still_own(table_id: str, user: User) -> Table | None:
    """Locks the table, so that it cannot start just before this person gets up from it."""
    table = store.fetch(table_id, lock=True)
    return table if table.seat_of(user.pk) and not table.is_over else None


def _has_a_seeker(table: Table) -> bool:
    now = clock.seconds()
    return any(not deadlines.has_stopped_searching(seat, now) for seat in table.people)
