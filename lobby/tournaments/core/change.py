"""Every change of a tournament: lock it, change it, write it, and tell pages on commit.

Its lock comes after those of tables and people. So whoever holds it changes no stored table.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from django.db import transaction
from django.utils.translation import gettext as _

from lobby import clock
from lobby.bus import publish
from lobby.errors import Conflict, NotFound
from lobby.tables.core.store import ID_PATTERN
from lobby.tournaments import signals
from lobby.tournaments.core import deadlines
from lobby.tournaments.models import Tournament

RETRIES = 4

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Outdated(Conflict):
    pass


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


@contextmanager
def changing_as_read(read: Tournament) -> Iterator[Tournament]:
    """For what was decided with no lock held. Raises `Outdated` if anything has changed since."""
    with changing(read.id) as tournament:
        if tournament.rev != read.rev:
            raise Outdated("outdated", _("The tournament has just changed. Try again."))
        yield tournament


def retried(action: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Lets an action read and decide afresh when it is `Outdated`."""

    @wraps(action)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        for _attempt in range(RETRIES):
            with suppress(Outdated):
                return action(*args, **kwargs)
        return action(*args, **kwargs)

    return run


def save(tournament: Tournament) -> None:
    tournament.rev += 1
    tournament.due_at = min(deadlines.moments(tournament, clock.seconds()), default=None)
    tournament.save()
    people = {*tournament.entrants.values_list("user", flat=True), tournament.organiser_id}
    hint = partial(_hint, tournament.game, [pk for pk in people if pk is not None])
    transaction.on_commit(hint, robust=True)
    signals.tournament_changed.send(Tournament, tournament=tournament)


def _hint(game: str, people: list[int]) -> None:
    publish.to_people(people, "tournament")
    publish.to_hall(game, "tournament")
