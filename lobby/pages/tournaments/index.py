"""The list of tournaments: yours, those that are coming, those that run, and past ones."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.contract import games
from lobby.errors import NotFound
from lobby.pages import listings
from lobby.tournaments.models import Status, Tournament
from lobby.tournaments.reading import lists
from lobby.web.ranking import page_asked_for

PAGE_SIZE = 20
UNFINISHED = (Status.OPEN, Status.RUNNING)


def own(user_id: int | None) -> list[Tournament]:
    """Those that are not over."""
    if not user_id:
        return []
    return list(lists.of_user(user_id).filter(status__in=UNFINISHED, game__in=games()))


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    if not listings.may_see(request):
        return redirect_to_login(request.get_full_path())
    slug, user_id = request.GET.get("game", ""), request.user.pk
    if slug and slug not in games():
        raise NotFound("no_such_game", _("There is no such game."))
    slugs = [slug] if slug else list(games())
    mine = [it for it in own(user_id) if it.game in slugs]
    others = lists.listed().filter(game__in=slugs).exclude(pk__in=[it.pk for it in mine])
    groups = {
        "coming": (_("Open for entry"), others.filter(status=Status.OPEN)),
        "running": (_("Under way"), others.filter(status=Status.RUNNING)),
    }
    if user_id:
        ended = lists.of_user(user_id).filter(game__in=slugs).exclude(status__in=UNFINISHED)
        groups["played"] = _("Your past tournaments"), ended
        others = others.exclude(pk__in=ended.values("pk"))
    groups["past"] = _("Past tournaments"), others.filter(status=Status.FINISHED)

    page = page_asked_for(request)
    first = (page - 1) * PAGE_SIZE
    found = [
        (name, title, list(rows[first : first + PAGE_SIZE + 1]))
        for name, (title, rows) in groups.items()
    ]
    shown = [("yours", _("Your tournaments"), mine)] if page == 1 else []
    shown += [(name, title, rows[:PAGE_SIZE]) for name, title, rows in found]
    context = {
        "slug": slug,
        "groups": [group for group in shown if group[2]],
        "page": page,
        "has_more": any(len(group[2]) > PAGE_SIZE for group in found),
    }
    return render(request, "tournaments/index.html", context)
