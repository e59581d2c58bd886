"""Views for whoever is logged in."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache

from lobby.accounts.models import User

View = Callable[..., HttpResponseBase]


def own(view: View) -> View:
    """Hands the view its player, and keeps the response out of every cache."""

    @never_cache
    @wraps(view)
    def with_user(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if isinstance(request.user, User):
            return view(request, request.user, **kwargs)
        # A redirect cannot repeat a POST, so that leads to the front page after the login.
        return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")

    return with_user
