"""A day's page, the hall's panel, the end board's panel, and the way to the table."""

from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lobby.accounts import guests
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily import actions, days, past
from lobby.daily.models import Deal
from lobby.daily.overview import Overview, Score, member_of
from lobby.errors import Conflict, NotFound
from lobby.tables.core import access
from lobby.web.address import site_url
from lobby.web.polled import Polled
from lobby.web.ranking import page_asked_for
from lobby.web.table_views import for_scripts

PANEL_EVERY_SECONDS = 20
PANEL_LINES = 5
EARLIER = "earlier"  # in place of a day: the last deal to have closed


@require_POST
@never_cache
def play(request: HttpRequest, slug: str) -> HttpResponseBase:
    """A button names its day as `first` or as `practice`, since its page may be old."""
    day = request.POST.get("practice")
    if day is None or not (request.user.is_authenticated or guests.welcome()):
        return _play_an_open_deal(request, slug=slug)
    deal = past.latest(known_game(slug)) if day == EARLIER else _deal(known_game(slug), day)
    if not deal.is_closed:
        return _play_an_open_deal(request, slug=slug)
    with guests.player(request) as user:
        table = actions.play_as_offered(user, deal, practice=True)
    past.ask_the_master(deal)
    return redirect(table)


@own
def _play_an_open_deal(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    practice = "practice" in request.POST
    offered = request.POST.get("practice" if practice else "first")
    if offered is None:
        return redirect(actions.play(user, known_game(slug)))
    deal = _deal(known_game(slug), offered)
    try:
        return redirect(actions.play_as_offered(user, deal, practice=practice))
    except Conflict as refusal:
        messages.warning(request, refusal.message)
        return redirect("daily", slug)


@require_safe
@never_cache
def day(request: HttpRequest, slug: str, day: str = "") -> HttpResponse:
    deal = _deal(known_game(slug), day)
    overview = Overview(deal, member_of(request.user), site_url(request), page_asked_for(request))
    overview.guest = guests.of(request)
    context = {"day": overview, "is_coming": _asks_the_master(request, deal)}
    return render(request, "daily/day.html", context)


@require_safe
@never_cache
def masters_score(request: HttpRequest, slug: str, day: str) -> HttpResponse:
    deal = _deal(known_game(slug), day)
    context = {"deal": deal, "is_coming": _asks_the_master(request, deal)}
    return render(request, "daily/master.html", context)


def _asks_the_master(request: HttpRequest, deal: Deal) -> bool:
    """Not for a crawler, which would have it play every day there is."""
    return request.user.is_authenticated and past.ask_the_master(deal)


def panel(request: HttpRequest, slug: str) -> Polled:
    context = {"day": _brief(request, actions.todays_deal(slug)), "user": request.user}
    path = reverse("daily_panel", args=[slug])
    return Polled.of(path, PANEL_EVERY_SECONDS, "daily/panel.html", context)


@require_safe
def poll_panel(request: HttpRequest, slug: str) -> HttpResponse:
    return panel(request, known_game(slug)).answer(request)


@require_safe
@for_scripts
def end_panel(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = access.watchable(table_id, user.pk)
    deals = Deal.objects.filter(game=table.game, secret=table.secret)
    if not table.kind.is_daily or not (deal := deals.first()):
        return HttpResponse()
    if not (member_of(user) or table.seat_of(user.pk)):
        return HttpResponse()
    past.ask_the_master(deal)
    context = {"day": _brief(request, deal), "score": Score(table) if table.result else None}
    return render(request, "daily/end_panel.html", context)


def _brief(request: HttpRequest, deal: Deal) -> Overview:
    return Overview(deal, member_of(request.user), site_url(request), size=PANEL_LINES)


def known_game(slug: str) -> str:
    if slug not in games():
        raise NotFound("no_such_game", _("There is no such game."))
    return slug


def _deal(slug: str, written: str) -> Deal:
    today = actions.todays_deal(slug)
    if not written:
        return today
    try:
        return Deal.objects.filter(game=slug, day__lte=days.today()).get(
            day=date.fromisoformat(written)
        )
    except (ValueError, Deal.DoesNotExist) as error:
        raise NotFound("no_such_deal", _("There is no deal for this day.")) from error
