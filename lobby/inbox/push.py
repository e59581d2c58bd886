"""One Web Push: encrypted for its browser, signed by this site, and posted to the service."""

import socket
import ssl
import threading
from contextlib import closing, suppress
from functools import cache
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.urls import reverse
from django.utils.crypto import salted_hmac

from lobby.database import release_connection
from lobby.inbox import subscriptions, wording
from lobby.inbox.models import Notice, ServerKey, Subscription
from lobby.inbox.outcomes import Gone, NotDelivered

# How long the service keeps a push for a phone that is off.
KEPT_SECONDS = 7 * 86_400
# A push holds 4,096 bytes, and a character may take six in JSON.
LONGEST_TITLE, LONGEST_TEXT = 150, 400


def server_key() -> ServerKey:
    """Made once. Of several processes that make one at once, all get the one that was stored."""
    if key := ServerKey.objects.filter(pk=1).first():
        return key
    from webpush.vapid import VAPID  # Most sites never push, and need not load it.

    private, public, for_browsers = VAPID.generate_keys()
    made = {
        "private_pem": private.decode(),
        "public_pem": public.decode(),
        "for_browsers": for_browsers,
    }
    return ServerKey.objects.get_or_create(pk=1, defaults=made)[0]


def send(subscription: Subscription, notice: Notice) -> None:
    """Raises `Gone` or `NotDelivered`."""
    # Asked again, since the list may have changed since the browser subscribed.
    target = subscriptions.target_of(subscription.endpoint)
    if target is None:
        raise NotDelivered("The push service is not on the list.", may_pass=False)
    body, headers = _seal(subscription, notice)
    release_connection()
    try:
        status, retry_after = _post(*target, body, headers)
    except (OSError, HTTPException) as error:
        raise NotDelivered(f"{target[0]} did not answer: {_cause(error)}") from None
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise Gone
    if not 200 <= status < 300:
        raise NotDelivered(
            f"{target[0]} answered {status}.",
            may_pass=status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500,
            wait=int(retry_after[:9]) if retry_after.isascii() and retry_after.isdigit() else 0,
        )


@cache
def tls_context() -> ssl.SSLContext:
    """Loading the system's certificates costs more than many pushes."""
    return ssl.create_default_context()


def _seal(subscription: Subscription, notice: Notice) -> tuple[bytes, dict[str, str]]:
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    key = server_key()
    contact = settings.OPERATOR["email"] or f"webmaster@{urlsplit(settings.PUBLIC_URL).hostname}"
    sealer = WebPush(key.private_pem.encode(), key.public_pem.encode(), contact, ttl=KEPT_SECONDS)
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    browser = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
    sealed = sealer.get(msgspec.json.encode(_content(notice)), browser)
    headers = {name: str(value) for name, value in sealed.headers.items()}
    return sealed.encrypted, {**headers, "topic": _topic(subscription, notice), "urgency": "high"}


def _content(notice: Notice) -> dict[str, str]:
    """What `site/worker.js` shows. The tag replaces an earlier push on the phone."""
    worded = wording.of(notice)
    return {
        "title": worded.title[:LONGEST_TITLE],
        "text": worded.text[:LONGEST_TEXT],
        "path": worded.path,
        "tag": notice.subject,
        "read": reverse("open_notice", args=[notice.pk]),
    }


def _topic(subscription: Subscription, notice: Notice) -> str:
    """Replaces a push that the service still holds. Hashed, since an id opens a table."""
    return salted_hmac("push topic", f"{subscription.pk} {notice.subject}").hexdigest()[:32]


def _post(host: str, port: int, path: str, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
    """Follows no redirect, and reads no body."""
    connection = HTTPSConnection(host, port, timeout=settings.PUSH_TIMEOUT, context=tls_context())
    with closing(connection):
        connection.connect()
        # The socket's own timeout starts anew with every byte that trickles in.
        deadline = threading.Timer(settings.PUSH_TIMEOUT, _cut, [connection.sock])
        deadline.daemon = True
        deadline.start()
        try:
            connection.request("POST", path, body, headers)
            response = connection.getresponse()
        finally:
            deadline.cancel()
        return response.status, response.getheader("Retry-After", "")


def _cut(line: socket.socket) -> None:
    with suppress(OSError):
        socket.socket.shutdown(line, socket.SHUT_RDWR)


def _cause(error: Exception) -> str:
    """Without the service's own words, which may quote the subscription's address."""
    name = type(error).__name__
    return f"{name}: {error}" if isinstance(error, OSError) else name
