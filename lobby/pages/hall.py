"""The front page, and each game's hall: where tables are opened and found."""

from random import Random

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.contract import games
from lobby.errors import Invalid, Refused, Unauthorized
from lobby.pages import listings
from lobby.pages.table_form import TableForm
from lobby.tables.actions import opening
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode, Table
from lobby.taler import ledger


@never_cache
@require_safe
def front(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/front.html", {"guests_welcome": guests.welcome()})


@require_POST
def play_now(request: HttpRequest, slug: str) -> HttpResponse:
    if not listings.may_see(request):
        return redirect_to_login(reverse("hall", args=[slug]))
    return redirect(_open(request, Setup(slug, Mode.COMPUTER)))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def hall(request: HttpRequest, slug: str) -> HttpResponse:
    if request.method != "POST":
        return _page(request, slug)
    mode = Mode.PEOPLE if request.POST.get("mode") == Mode.PEOPLE else Mode.COMPUTER
    form = TableForm(games()[slug].info, mode, request.POST)
    if not form.is_valid():
        return _page(request, slug, form, Invalid.status)
    try:
        table = _open(request, form.setup())
    except Unauthorized:
        raise
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return _page(request, slug, form, refusal.status)
    request.session[_memory(slug, mode)] = form.worth_remembering()
    return redirect(table)


def _open(request: HttpRequest, setup: Setup) -> Table:
    share, ticket = request.POST.get("share", ""), request.POST.get("ticket", "")
    with guests.player(request) as user:
        return opening.open_table(user, setup, share, ticket)


def _page(
    request: HttpRequest, slug: str, refused: TableForm | None = None, status: int = 200
) -> HttpResponse:
    game = games()[slug]
    forms = {
        mode.value: TableForm(game.info, mode, initial=request.session.get(_memory(slug, mode)))
        for mode in (Mode.COMPUTER, Mode.PEOPLE)
    }
    if refused:
        forms[refused.mode] = refused
    user = request.user
    may_stake = isinstance(user, User) and not user.is_guest and not user.is_bot
    context = {
        "game": game,
        "info": game.info,
        "forms": forms,
        "may_stake": may_stake,
        "purse": ledger.balance(user.pk) if may_stake and user.pk else 0,
        "daily_has_computers": game.has_daily and game.daily_options(Random(0))["players"] > 1,
    }
    if listings.may_see(request):
        context |= {"tables": listings.tables(request, slug), "online": listings.online()}
    return render(request, "pages/hall.html", context, status=status)


def _memory(slug: str, mode: str) -> str:
    return f"setup {slug} {mode}"
