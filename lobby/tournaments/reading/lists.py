"""Lists across tournaments. Each is one query."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from lobby.database.prepared import prepared
from lobby.tables import kinds
from lobby.tables.core import deadlines
from lobby.tables.models import Status as TableStatus
from lobby.tables.models import Table, of_kind
from lobby.tournaments.models import Entrant, Entry, Pairing, Status, Tournament

TROPHIES = 3


class Call(NamedTuple):
    tournament_id: str
    name: str
    round: int
    table_id: str
    forfeits_at: float


def listed(game: str | None = None) -> QuerySet[Tournament]:
    found = _counted().filter(listed=True)
    return found.filter(game=game) if game else found


def of_user(user_id: int) -> QuerySet[Tournament]:
    """Those that they organise, or have entered."""
    entered = Entrant.objects.filter(user=user_id).values("tournament")
    return _counted().filter(Q(organiser=user_id) | Q(pk__in=entered))


def calls(user_ids: Collection[int]) -> dict[int, list[Call]]:
    """By person: the tables that wait for them, the most urgent first."""
    if not _any_waiting(user_ids):
        return {}
    rows = (
        _waiting(user_ids)
        .only("moved_at")
        .annotate(
            person=F("players__user"),
            event=F("pairing__round__tournament"),
            name=F("pairing__round__tournament__name"),
            number=F("pairing__round__number"),
        )
    )
    found = defaultdict(list)
    for it in rows.order_by("moved_at"):
        found[it.person].append(
            Call(it.event, it.name, it.number, it.id, deadlines.forfeits_at(it))
        )
    return dict(found)


def _waiting(user_ids: Collection[int]) -> QuerySet[Table]:
    return Table.objects.filter(
        of_kind(lambda kind: kind is kinds.TOURNAMENT),
        status=TableStatus.WAITING,
        players__user__in=user_ids,
        players__playing=True,
        pairing__isnull=False,
    )


@prepared
def _any_waiting(user_ids: Collection[int]) -> QuerySet[Table, tuple[str]]:
    """Every page and socket asks, and nearly always there is none."""
    return _waiting(user_ids).values_list("pk")[:1]


def trophies(user_id: int) -> list[Entrant]:
    """The latest first. Nobody gets one for a tournament with no rival."""
    rivals = Entrant.objects.filter(tournament=OuterRef("tournament")).exclude(pk=OuterRef("pk"))
    placed = Entrant.objects.filter(
        Exists(rivals), user=user_id, rank__lte=TROPHIES, tournament__status=Status.FINISHED
    )
    return list(placed.select_related("tournament").order_by("-tournament__ended_at"))


def pairing_at(table_id: str) -> Pairing | None:
    return Pairing.objects.filter(table=table_id).select_related("round__tournament").first()


def _counted() -> QuerySet[Tournament]:
    admitted = Count("entrants", filter=Q(entrants__state__in=[Entry.IN, Entry.WITHDRAWN]))
    found = Tournament.objects.select_related("organiser").annotate(entrant_count=admitted)
    return found.order_by("-created_at")
