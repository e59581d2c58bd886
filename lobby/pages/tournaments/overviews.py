"""A tournament's overview, worked out once for each change and not for each reader."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import NamedTuple

from lobby import process
from lobby.tournaments.models import Tournament
from lobby.tournaments.reading import overview
from lobby.tournaments.reading.overview import Overview

MOST_KEPT = 32


class Kept(NamedTuple):
    revision: Hashable
    view: Overview


class OverviewCache:
    def __init__(self) -> None:
        self.kept: OrderedDict[str, Kept] = OrderedDict()
        self.lock = Lock()


def revision(tournament_id: str) -> Hashable:
    """Empty if there is no such tournament. It holds the names, since `rev` ignores renaming."""
    rows = Tournament.objects.filter(pk=tournament_id).order_by("entrants")
    return tuple(rows.values_list("rev", "organiser__username", "entrants__user__username"))


def current(tournament_id: str) -> Kept:
    """Raises `NotFound`."""
    cache, latest = process.current.part(OverviewCache), revision(tournament_id)
    kept = cache.kept.get(tournament_id)
    if kept is None or kept.revision != latest:
        kept = Kept(latest, overview.of(tournament_id))
    with cache.lock:
        cache.kept[tournament_id] = kept
        cache.kept.move_to_end(tournament_id)
        if len(cache.kept) > MOST_KEPT:
            cache.kept.popitem(last=False)
    return kept


def of(tournament_id: str) -> Overview:
    return current(tournament_id).view
