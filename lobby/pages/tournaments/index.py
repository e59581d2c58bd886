"""The page that lists tournaments, and the polls of its lists."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lobby.contract import games
from lobby.errors import NotFound
from lobby.pages import listings
from lobby.pages.tournaments import listing
from lobby.web.ranking import page_asked_for


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    if not listings.may_see(request):
        return redirect_to_login(request.get_full_path())
    slug, page, user_id = request.GET.get("game", ""), page_asked_for(request), request.user.pk
    _require_game(slug)
    groups = (
        listing.first_page(user_id, slug)
        if page == 1
        else render_to_string(listing.TEMPLATE, listing.context(user_id, slug, page))
    )
    return render(request, "tournaments/index.html", {"groups": groups})


@require_safe
def poll(request: HttpRequest, slug: str = "") -> HttpResponse:
    if not listings.may_see(request):
        return HttpResponseClientRefresh()
    _require_game(slug)
    return listing.first_page(request.user.pk, slug).answer(request)


@require_safe
def poll_own(request: HttpRequest) -> HttpResponse:
    return listing.own_card(request.user.pk).answer(request)


def _require_game(slug: str) -> None:
    if slug and slug not in games():
        raise NotFound("no_such_game", _("There is no such game."))
