"""Browsers that want pushes. Their addresses come from players, so each is checked."""

import re
from base64 import urlsafe_b64decode

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.db import transaction
from django.utils.http import is_same_domain
from django.utils.translation import gettext as _

from lobby.errors import Conflict, Invalid
from lobby.inbox.models import Subscription

# Stricter than a URL parser, so that no two readers can differ on the host.
HOST = r"(?:[a-z0-9-]{1,63}\.){0,7}[a-z0-9-]{1,63}"
ENDPOINT = re.compile(rf"https://({HOST})(?::([0-9]{{1,5}}))?(/[!-~]{{0,1450}})")
BASE64 = re.compile(r"[A-Za-z0-9_-]+={0,2}")
POINT_BYTES, AUTH_BYTES = 65, 16
MOST_BROWSERS = 10


class Keys(msgspec.Struct):
    p256dh: str
    auth: str


class Given(msgspec.Struct):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: str
    keys: Keys


def target_of(endpoint: str) -> tuple[str, int, str] | None:
    """Host, port and path, if this is an address of a push service on the list."""
    if found := ENDPOINT.fullmatch(endpoint):
        host, port = found[1], int(found[2] or 443)
        named = host if port == 443 else f"{host}:{port}"
        if any(is_same_domain(named, pattern) for pattern in settings.PUSH_HOSTS):
            return host, port, found[3]
    return None


@transaction.atomic
def subscribe(user_id: int, data: object) -> Subscription:
    """A browser has one address, which goes to whoever is logged in there now."""
    if not settings.PUSH_ENABLED:
        raise Conflict("no_push", _("Push needs HTTPS, which this site does not have."))
    given = _read(data)
    if target_of(given.endpoint) is None:
        message = _("This browser's push service is not one that this site sends to.")
        raise Invalid("unknown_push_service", message)
    Subscription.objects.filter(endpoint=given.endpoint).exclude(user=user_id).delete()
    fields = {"user_id": user_id, "p256dh": given.keys.p256dh, "auth": given.keys.auth}
    subscription = Subscription.objects.update_or_create(fields, endpoint=given.endpoint)[0]
    own = Subscription.objects.filter(user=user_id)
    oldest = own.order_by("-pk").values_list("pk", flat=True)[MOST_BROWSERS:]
    own.filter(pk__in=list(oldest)).delete()
    return subscription


def _read(data: object) -> Given:
    try:
        given = msgspec.convert(data, Given)
        point, auth = _decode(given.keys.p256dh), _decode(given.keys.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if (len(point), len(auth)) == (POINT_BYTES, AUTH_BYTES):
            return given
    except (ValueError, msgspec.ValidationError):
        pass
    raise Invalid("bad_subscription", _("That is not a push subscription."))


def _decode(text: str) -> bytes:
    if not BASE64.fullmatch(text):
        raise ValueError(text)
    return urlsafe_b64decode(text + "==")
