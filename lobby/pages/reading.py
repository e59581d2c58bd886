"""Pages that are only read: the rules, the imprint and the privacy notice."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.contract import games


@never_cache
@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = games()[slug]
    return render(request, "pages/rules.html", {"game": game, "info": game.info})


@require_safe
def imprint(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/imprint.html", {"operator": settings.OPERATOR})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {"operator": settings.OPERATOR, "guest_days": round(settings.GUEST_IDLE / 86_400)}
    return render(request, "pages/privacy.html", context)
