"""The live parts of a hall: its tables, and who is online."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lobby import clock
from lobby.accounts import guests, relations, visits
from lobby.accounts.models import User
from lobby.pages import hall_lists
from lobby.tables.models import Presence, Table
from lobby.tables.reading import queries, turns
from lobby.web.polled import Polled

TABLES_EVERY_SECONDS = 3
ONLINE_EVERY_SECONDS = 10
PEOPLE_SHOWN = 24


def may_see(request: HttpRequest) -> bool:
    return request.user.is_authenticated or guests.welcome()


def own_tables(user: User | None, slug: str) -> list[Table]:
    return turns.with_downtime(queries.unfinished(user).filter(game=slug)) if user else []


def tables(request: HttpRequest, slug: str) -> Polled:
    user = request.user
    mine = own_tables(user if isinstance(user, User) else None, slug)
    blocked = relations.blocked_by(user.pk) if user.pk else set()
    lists = hall_lists.find(slug, [table.id for table in mine])
    context = {
        "user": user,
        "mine": mine,
        "blocked": sorted(blocked),
        **{name: found.without(blocked) for name, found in lists.items()},
    }
    path = reverse("hall_tables", args=[slug])
    return Polled.of(path, TABLES_EVERY_SECONDS, "pages/tables.html", context)


def people_online() -> dict[str, Any]:
    on_a_page = User.objects.filter(last_seen__gte=clock.now() - visits.STILL_ONLINE).values("pk")
    at_a_table = Presence.objects.values("user_id")
    people = User.objects.filter(pk__in=on_a_page.union(at_a_table), is_active=True)
    shown = list(people.order_by("is_guest", "name_key")[:PEOPLE_SHOWN])
    count = people.count()
    return {"people": shown, "count": count, "more": max(0, count - len(shown))}


def online() -> Polled:
    return Polled.of(
        reverse("online"), ONLINE_EVERY_SECONDS, "pages/online.html", people_online(), "online"
    )


@require_safe
def poll_tables(request: HttpRequest, slug: str) -> HttpResponse:
    return (
        tables(request, slug).answer(request) if may_see(request) else HttpResponseClientRefresh()
    )


@require_safe
def poll_online(request: HttpRequest) -> HttpResponse:
    return online().answer(request) if may_see(request) else HttpResponseClientRefresh()
