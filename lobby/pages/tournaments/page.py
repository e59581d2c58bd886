"""A tournament's page, and its other views: a past round, the cross table, the projector, CSV."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import segno
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lobby.accounts.models import User
from lobby.errors import NotFound
from lobby.pages import listings
from lobby.pages.tournaments import contents, overviews, spreadsheet, words
from lobby.pages.tournaments.parts import SECTIONS
from lobby.tournaments.reading.overview import Overview
from lobby.web.address import site_url


def reader(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def readable(show: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands the view its overview. On a site for members, only they may read it."""

    @never_cache
    @wraps(show)
    def view(request: HttpRequest, tournament_id: str, **more: Any) -> HttpResponse:
        if listings.may_see(request):
            return show(request, overviews.of(tournament_id), **more)
        if "HX-Request" in request.headers:
            return HttpResponseClientRefresh()
        return redirect_to_login(request.path)

    return view


def show(
    request: HttpRequest, view: Overview, template: str, status: int = 200, **more: Any
) -> HttpResponse:
    context = {"view": view, "tournament": view.tournament, **more}
    return render(request, f"tournaments/{template}.html", context, status=status)


def _sections(request: HttpRequest, view: Overview, *names: str) -> dict[str, Any]:
    return {name: SECTIONS[name].polled(view, reader(request)) for name in names}


def _invitation(request: HttpRequest, view: Overview) -> dict[str, Any]:
    link = site_url(request) + view.tournament.get_absolute_url()
    code = segno.make_qr(link).svg_data_uri(light="#fff", border=3, omitsize=True)
    return {"link": link, "qr_code": code}


@require_safe
@readable
def tournament(request: HttpRequest, view: Overview) -> HttpResponse:
    played = "deals" if view.tournament.is_duplicate else "games"
    sections = _sections(request, view, "top", played, "standings", "about")
    more = {**_invitation(request, view), "patience": words.span(settings.FORFEIT_AFTER)}
    return show(request, view, "tournament", **sections, **more)


@require_safe
@readable
def past_round(request: HttpRequest, view: Overview, number: int) -> HttpResponse:
    shown = next((it for it in view.rounds if it.number == number), None)
    if shown is None or view.tournament.is_duplicate:
        raise NotFound("no_such_round", _("This round has not been played."))
    if shown is view.rounds[-1] or shown.is_final:
        return redirect(f"{view.tournament.get_absolute_url()}#games")
    context = contents.games(view, reader(request), shown)
    context["draft"] = None
    return show(request, view, "round", **context)


@require_safe
@readable
def cross(request: HttpRequest, view: Overview) -> HttpResponse:
    if view.tournament.is_duplicate:
        return redirect(view.tournament)
    return show(request, view, "cross", **_sections(request, view, "cross"))


@require_safe
@readable
def projector(request: HttpRequest, view: Overview) -> HttpResponse:
    sections = _sections(request, view, "projector")
    return show(request, view, "projector", **sections, **_invitation(request, view))


@require_safe
@readable
def poll(request: HttpRequest, view: Overview, name: str) -> HttpResponse:
    if name not in SECTIONS:
        raise NotFound("no_such_part", _("This page has no such part."))
    return SECTIONS[name].polled(view, reader(request)).answer(request)


@require_safe
@readable
def results(request: HttpRequest, view: Overview) -> HttpResponse:
    name = f"{slugify(view.tournament.name) or view.tournament.id}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(spreadsheet.of(view), "text/csv; charset=utf-8", headers=headers)
