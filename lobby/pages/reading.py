"""Pages that are only read: the rules, the imprint and the privacy notice."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.contract import games
from lobby.pages import wording
from lobby.web import levels


@never_cache
@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = games()[slug]
    context = {
        "game": game,
        "info": game.info,
        "levels": levels.described(game.info),
        "lacks_master": game.offers_master and game.master is None,
        "clocks": [
            (clock.label, ", ".join(map(wording.duration, clock.choices)))
            for clock in game.info.clocks
        ],
        "grace": settings.GRACE,
        "penalty": settings.LEAVER_PENALTY,
    }
    return render(request, "pages/rules.html", context)


@require_safe
def imprint(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/imprint.html", {"operator": settings.OPERATOR})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {"operator": settings.OPERATOR, "guest_days": round(settings.GUEST_IDLE / 86_400)}
    context["notice_days"] = round(settings.NOTICES_KEPT / 86_400)
    return render(request, "pages/privacy.html", context)
