"""The live parts of a hall: its tables, and who is online."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lobby import clock
from lobby.accounts import guests, visits
from lobby.accounts.models import User
from lobby.tables.models import Presence
from lobby.tables.reading import queries
from lobby.web.polled import Polled

TABLES_EVERY_SECONDS = 3
ONLINE_EVERY_SECONDS = 10
OPEN_SHOWN = 40
RUNNING_SHOWN = 12
PEOPLE_SHOWN = 24
STILL_ONLINE = visits.PRECISION + timedelta(minutes=1)


def may_see(request: HttpRequest) -> bool:
    return request.user.is_authenticated or guests.welcome()


def tables(request: HttpRequest, slug: str) -> Polled:
    user = request.user
    mine = list(queries.unfinished(user).filter(game=slug)) if isinstance(user, User) else []
    own = [table.id for table in mine]
    # A table's hash comes from its secret, which lists otherwise leave out.
    waiting = queries.waiting(slug).exclude(pk__in=own).defer(None)
    running = queries.running(slug).exclude(pk__in=own)
    context = {
        "user": user,
        "mine": mine,
        "waiting": waiting[:OPEN_SHOWN],
        "waiting_count": waiting.count(),
        "running": running[:RUNNING_SHOWN],
        "running_count": running.count(),
    }
    path = reverse("hall_tables", args=[slug])
    return Polled.of(path, TABLES_EVERY_SECONDS, "pages/tables.html", context)


def online() -> Polled:
    on_a_page = User.objects.filter(last_seen__gte=clock.now() - STILL_ONLINE).values("pk")
    at_a_table = Presence.objects.values("user_id")
    people = User.objects.filter(pk__in=on_a_page.union(at_a_table), is_active=True)
    shown = list(people.order_by("is_guest", "name_key")[:PEOPLE_SHOWN])
    count = people.count()
    context = {"people": shown, "count": count, "more": max(0, count - len(shown))}
    return Polled.of(reverse("online"), ONLINE_EVERY_SECONDS, "pages/online.html", context)


@require_safe
def poll_tables(request: HttpRequest, slug: str) -> HttpResponse:
    return (
        tables(request, slug).answer(request) if may_see(request) else HttpResponseClientRefresh()
    )


@require_safe
def poll_online(request: HttpRequest) -> HttpResponse:
    return online().answer(request) if may_see(request) else HttpResponseClientRefresh()
