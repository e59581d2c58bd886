"""Which subscription is this browser's.

A cookie of its own says so, since it must outlast a session: whoever logs in next must not get the
pushes of the one before.
"""

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from lobby.inbox.models import Subscription

COOKIE = "push"
COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow


def subscription_of(request: HttpRequest) -> QuerySet[Subscription]:
    """One or none."""
    named = request.get_signed_cookie(COOKIE, default=None)
    return Subscription.objects.filter(pk=int(named)) if named else Subscription.objects.none()


def remember(response: HttpResponse, subscription: Subscription) -> None:
    response.set_signed_cookie(
        COOKIE,
        str(subscription.pk),
        max_age=COOKIE_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
