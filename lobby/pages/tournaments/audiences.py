"""Which readers see the same in a part, and so share one rendering of it."""

from collections.abc import Hashable

from lobby.tournaments.reading import steps
from lobby.tournaments.reading.overview import Overview


def everyone(view: Overview, user_id: int | None) -> Hashable:
    return None


def each_alone(view: Overview, user_id: int | None) -> Hashable:
    return user_id


def organiser_apart(view: Overview, user_id: int | None) -> Hashable:
    return user_id is not None and user_id == view.tournament.organiser_id


def by_entry(view: Overview, user_id: int | None) -> Hashable:
    entrant = view.entrant_of(user_id)
    return organiser_apart(view, user_id), entrant and entrant.state


def by_step(view: Overview, user_id: int | None) -> Hashable:
    """Entrants who wait all read the same. One who is to play reads the others' names."""
    entrant = view.entrant_of(user_id)
    if entrant is None or entrant.user is None or organiser_apart(view, user_id):
        return user_id
    step = steps.for_player(view, entrant.user)
    return user_id if step.code == "play" else (step, entrant.exit, entrant.rank, entrant.prize)
