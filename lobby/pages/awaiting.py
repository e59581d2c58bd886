"""Links on every page to the tables that await your move."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from lobby.accounts.models import User
from lobby.contract import games
from lobby.tables.models import Mode, Table
from lobby.tables.reading import queries
from lobby.web.polled import Polled

EVERY_SECONDS = 8


def tables(user: User) -> list[Table]:
    return list(queries.awaiting(user).filter(game__in=games()))


def links(request: HttpRequest) -> Polled:
    due = tables(request.user) if isinstance(request.user, User) else []
    context = {
        "user": request.user,
        "urgent": [table for table in due if table.mode == Mode.PEOPLE],
        "saved": [table for table in due if table.mode != Mode.PEOPLE],
    }
    return Polled.of(reverse("awaiting"), EVERY_SECONDS, "pages/awaiting.html", context)


@require_safe
def poll(request: HttpRequest) -> HttpResponse:
    """A table's page names itself in `besides`. An empty answer tells it to stop asking."""
    if "besides" in request.GET and isinstance(request.user, User):
        unfinished = queries.unfinished(request.user).values_list("id", flat=True)
        if set(unfinished) <= {request.GET["besides"]}:
            return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
    return links(request).answer(request)
