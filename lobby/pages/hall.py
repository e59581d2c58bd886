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
from lobby.friends import pushed_parts as friends
from lobby.lessons import first_games
from lobby.pages import home, listings, new_table, pastimes
from lobby.pages.table_form import TableForm
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode


@never_cache
@require_safe
def front(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User) and not request.user.is_guest:
        return home.page(request, request.user)
    with_lessons = [slug for slug, game in games().items() if game.lessons]
    context = {"guests_welcome": guests.welcome(), "with_lessons": with_lessons}
    return render(request, "pages/front.html", context)


@require_POST
def play_now(request: HttpRequest, slug: str) -> HttpResponse:
    if not listings.may_see(request):
        return redirect_to_login(reverse("hall", args=[slug]))
    game = games()[slug]
    # What the button named holds, even if its page has been open since before the last game.
    if level := request.POST.get("level"):
        chosen = first_games.Suggestion(game, level, is_simple="simple" in request.POST)
    else:
        chosen = first_games.suggest(request.user, game)
    setup = Setup(slug, Mode.COMPUTER, chosen.options, chosen.level)
    return redirect(new_table.open_table(request, setup))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def hall(request: HttpRequest, slug: str) -> HttpResponse:
    if request.method != "POST":
        return _page(request, slug)
    mode = Mode.PEOPLE if request.POST.get("mode") == Mode.PEOPLE else Mode.COMPUTER
    form = TableForm(games()[slug].info, mode, request.POST)
    table, status = new_table.submit(request, form)
    return redirect(table) if table else _page(request, slug, form, status)


def _page(
    request: HttpRequest, slug: str, refused: TableForm | None = None, status: int = 200
) -> HttpResponse:
    game = games()[slug]
    forms = {
        mode.value: new_table.blank_form(request, slug, mode)
        for mode in (Mode.COMPUTER, Mode.PEOPLE)
    }
    if refused:
        forms[refused.mode] = refused
    context = {
        **new_table.context(request, forms[Mode.PEOPLE]),
        "forms": forms,
        "daily_has_computers": game.has_daily and game.daily_options(Random(0))["players"] > 1,
    }
    if isinstance(request.user, User) and not request.user.is_guest:
        context["friends"] = friends.online(request.user)
    if listings.may_see(request):
        context |= {
            "tables": listings.tables(request, slug),
            "online": listings.online(),
            "pastimes": pastimes.of(game, request.user),
            "tournaments": pastimes.coming_tournaments(slug),
            "recent": pastimes.recent_games(slug, request.user),
        }
    return render(request, "pages/hall.html", context, status=status)
