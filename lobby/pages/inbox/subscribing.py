"""What `site/push.js` asks: the site's key, and to begin or end this browser's subscription."""

from collections.abc import Callable
from functools import partial, wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lobby import limits
from lobby.accounts.models import User
from lobby.inbox import browsers, push, subscriptions
from lobby.pages.inbox.choices import note_locale
from lobby.web import table_views

SUBSCRIPTIONS_PER_MINUTE = 20


def _in_json(view: Callable[[HttpRequest, User], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    @never_cache
    def answer(request: HttpRequest) -> HttpResponse:
        return table_views.in_json(request, partial(view, request))

    return answer


@require_safe
@_in_json
def key(request: HttpRequest, user: User) -> HttpResponse:
    return JsonResponse({"key": push.server_key().for_browsers if settings.PUSH_ENABLED else None})


@require_POST
@_in_json
def subscribe(request: HttpRequest, user: User) -> HttpResponse:
    limits.spend(f"subscribe {user.pk}", SUBSCRIPTIONS_PER_MINUTE, seconds=60)
    subscription = subscriptions.subscribe(user.pk, limits.parse_json(request.body))
    # A browser has one subscription, so a new one has replaced its last.
    browsers.subscription_of(request).exclude(pk=subscription.pk).delete()
    note_locale(request, user)
    response = JsonResponse({})
    browsers.remember(response, subscription)
    return response


@require_POST
@_in_json
def unsubscribe(request: HttpRequest, user: User) -> HttpResponse:
    browsers.subscription_of(request).delete()
    return JsonResponse({})
