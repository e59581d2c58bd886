"""Every change of a tournament: lock it, change it, write it, and tell pages on commit.

Its lock comes after those of tables and people. So whoever holds it changes no stored table.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from lobby import clock
from lobby.bus import publish
from lobby.errors import NotFound
from lobby.tables.core.store import ID_PATTERN
from lobby.tournaments import signals
from lobby.tournaments.core import deadlines
from lobby.tournaments.models import Tournament


def fetch(tournament_id: str, *, lock: bool = False) -> Tournament:
    """Raises `NotFound`."""
    stored = Tournament.objects.select_related("organiser")
    if lock:
        stored = Tournament.objects.select_for_update(no_key=True)
    found = stored.filter(pk=tournament_id).first() if ID_PATTERN.fullmatch(tournament_id) else None
    if found is None:
        raise NotFound("no_such_tournament", _("There is no such tournament."))
    return found


@contextmanager
def changing(tournament_id: str, *, is_activity: bool = True) -> Iterator[Tournament]:
    """An exception in the block changes nothing."""
    with transaction.atomic():
        tournament = fetch(tournament_id, lock=True)
        if is_activity:
            tournament.active_at = clock.seconds()
        yield tournament
        save(tournament)


def save(tournament: Tournament) -> None:
    tournament.rev += 1
    tournament.due_at = deadlines.next_due(tournament, clock.seconds())
    tournament.save()
    people = {*tournament.entrants.values_list("user", flat=True), tournament.organiser_id}
    hint = partial(_hint, tournament.game, [pk for pk in people if pk is not None])
    transaction.on_commit(hint, robust=True)
    signals.tournament_changed.send(Tournament, tournament=tournament)


def _hint(game: str, people: list[int]) -> None:
    publish.to_people(people, "tournament")
    publish.to_hall(game, "tournament")
