"""The translations that JavaScript reads."""

from django.apps import apps
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page
from django.views.i18n import JavaScriptCatalog

from lobby.contract import games


@cache_control(no_cache=True, private=True)
@conditional_page
def catalogue(request: HttpRequest) -> HttpResponseBase:
    """The lobby's words, and those of the game that `?game=` names.

    An app with `words_on_request` is left out unless `?part=` names it, so no table waits for it.
    `?lobby=no` leaves out the whole lobby, so that a browser fetches that once for all games.
    """
    packages = [
        app.name
        for app in apps.get_app_configs()
        if app.name.split(".")[0] == "lobby"
        and (not getattr(app, "words_on_request", False) or app.label == request.GET.get("part"))
    ]
    game = games().get(request.GET.get("game", ""))
    if game and (app := apps.get_containing_app_config(type(game).__module__)):
        packages = [app.name] if request.GET.get("lobby") == "no" else [*packages, app.name]
    return JavaScriptCatalog.as_view(packages=packages)(request)
