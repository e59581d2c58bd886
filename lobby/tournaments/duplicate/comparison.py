"""Two attempts at one deal, side by side, once the tournament is over."""

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden, NotFound
from lobby.tournaments.core import change
from lobby.tournaments.duplicate.models import Attempt, Outcome
from lobby.web import modules

SCRIPT = "lobby/compare.js"


@require_safe
@never_cache
def compare(request: HttpRequest, tournament_id: str, number: int) -> HttpResponse:
    if not isinstance(request.user, User):
        return redirect_to_login(request.get_full_path())
    tournament = change.fetch(tournament_id)
    deal = next((deal for deal in tournament.deals.all() if deal.number == number), None)
    if deal is None:
        raise NotFound("no_such_deal", _("There is no such deal."))
    if not tournament.is_over:
        raise Forbidden("sealed", _("This deal is sealed until its tournament has closed."))
    finished = deal.attempts.filter(outcome=Outcome.FINISHED).select_related("entrant__user")
    attempts = list(finished.order_by("-score", "entrant"))
    if len(attempts) < 2:
        raise Conflict("nothing_to_compare", _("Fewer than two have played this deal to its end."))
    own = [it for it in attempts if it.entrant.user_id == request.user.pk]
    left = _chosen(attempts, request.GET.get("left")) or (own or attempts)[0]
    others = [it for it in attempts if it != left]
    right = _chosen(others, request.GET.get("right")) or others[0]
    game = f"{tournament.game}/table.js"
    context = {
        "tournament": tournament,
        "info": tournament.rules.info,
        "deal": deal,
        "attempts": attempts,
        "sides": [("left", left), ("right", right)],
        "script": static(SCRIPT),
        "modules": modules.urls(SCRIPT, game),
        "game_styles": static(f"{tournament.game}/table.css"),
        "page_data": {
            "game": tournament.game,
            "showingFactor": settings.SHOWING_FACTOR,
            "urls": {
                "module": static(game),
                "left": reverse("replay_frames", args=[left.table_id]),
                "right": reverse("replay_frames", args=[right.table_id]),
            },
        },
    }
    return render(request, "duplicate/compare.html", context)


def _chosen(attempts: list[Attempt], table_id: str | None) -> Attempt | None:
    return next((attempt for attempt in attempts if attempt.table_id == table_id), None)
