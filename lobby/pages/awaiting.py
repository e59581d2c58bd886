"""On every page: the tables that await your move, and the seats that are kept for you."""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from lobby import clock
from lobby.accounts.models import User
from lobby.contract import games
from lobby.database.prepared import prepared
from lobby.tables.models import Table
from lobby.tables.reading import queries, turns
from lobby.tournaments.models import Entrant, Entry
from lobby.tournaments.reading import lists
from lobby.web.polled import Polled

EVERY_SECONDS = 8
URGENT_SHOWN = 3
KEPT_SHOWN = 2
# For how long after a game its players are likely to ask for a rematch.
REMATCH_LIKELY = timedelta(minutes=30)


def tables(user: User) -> list[Table]:
    return turns.by_deadline(_awaiting(user.pk, list(games())))


def kept_seats(user: User) -> list[Table]:
    return _kept_for(user.pk, list(games()))


@prepared
def _awaiting(user_id: int, slugs: list[str]) -> QuerySet[Table]:
    return queries.awaiting(user_id).filter(game__in=slugs)


@prepared
def _kept_for(user_id: int, slugs: list[str]) -> QuerySet[Table]:
    # A table's hash comes from its secret, which lists otherwise leave out.
    return queries.kept_for(user_id).filter(game__in=slugs).defer(None)[:KEPT_SHOWN]


def links(request: HttpRequest) -> Polled:
    return links_for(request.user if isinstance(request.user, User) else None)


def links_for(user: User | None, besides: str = "") -> Polled:
    due = [table for table in tables(user) if table.id != besides] if user else []
    urgent = [table for table in due if table.kind.with_people]
    calls = lists.calls([user.pk]).get(user.pk, []) if user else []
    context = {
        "user": user,
        "calls": [call for call in calls if call.table_id != besides],
        "urgent": urgent[:URGENT_SHOWN],
        "more": len(urgent[URGENT_SHOWN:]),
        "saved": [table for table in due if not table.kind.with_people],
        "kept": [table for table in kept_seats(user) if table.id != besides] if user else [],
    }
    return Polled.of(reverse("awaiting"), EVERY_SECONDS, "pages/awaiting.html", context, "awaiting")


@require_safe
def poll(request: HttpRequest) -> HttpResponse:
    """A table's page names itself in `besides`. An empty answer tells it to stop asking."""
    besides, user = request.GET.get("besides"), request.user
    if besides is not None and isinstance(user, User) and not _expects_news(user, besides):
        return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
    return links(request).answer(request)


def _expects_news(user: User, besides: str) -> bool:
    recent = queries.finished(user).filter(ended_at__gt=clock.now() - REMATCH_LIKELY)
    return (
        queries.unfinished(user).exclude(pk=besides).exists()
        or queries.kept_for(user).exists()
        or Entrant.objects.filter(user=user, state=Entry.IN, tournament__ended_at=None).exists()
        or any(table.kind.with_people for table in recent)
    )
