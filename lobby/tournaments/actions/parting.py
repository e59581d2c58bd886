"""What becomes of a person's tournaments when they are banned, or their account goes."""

from contextlib import suppress

from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.tournaments.actions import closing, entering
from lobby.tournaments.core import change
from lobby.tournaments.models import Entrant, Entry, Exit, Tournament

# With nobody to give the word, rounds start by themselves after these seconds.
PAUSE_WITHOUT_ORGANISER = 600


def part(user: User) -> None:
    """They are withdrawn. What they organise goes on if it has started, and else is called off."""
    entries = Entrant.objects.filter(user=user, tournament__ended_at=None)
    for entrant in entries.exclude(state=Entry.WITHDRAWN):
        with suppress(Refused):
            entering.leave(entrant.tournament_id, user, Exit.ACCOUNT)
    for tournament in Tournament.objects.filter(organiser=user, ended_at=None):
        _go_on_without_organiser(tournament.id)


def forget(user: User) -> None:
    """A tournament keeps its name and results, and loses its organiser and their text."""
    for tournament_id in list(
        Tournament.objects.filter(organiser=user).values_list("id", flat=True)
    ):
        with change.changing(tournament_id, is_activity=False) as tournament:
            tournament.organiser, tournament.text = None, ""


@change.retried
def _go_on_without_organiser(tournament_id: str) -> None:
    read = change.fetch(tournament_id)
    if read.is_over:
        return
    if not read.started_at:
        closing.abandon(read)
    elif not read.is_duplicate and read.pause is None:
        with change.changing(tournament_id) as tournament:
            tournament.pause = PAUSE_WITHOUT_ORGANISER
