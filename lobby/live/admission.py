"""Who is opening a socket, and whether they may."""

from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _

from lobby.accounts import guests, tokens
from lobby.accounts.models import User
from lobby.chat import actions as chat
from lobby.errors import Forbidden, Unauthorized
from lobby.tables.core import access
from lobby.web import time_zone
from lobby.web.address import site_url
from lobby.web.pushed import Reader


@dataclass(frozen=True)
class Visitor:
    user_id: int
    name: str
    session: str
    muted: list[int]
    rev: int


def request_of(scope: Any) -> HttpRequest:
    return ASGIRequest({**scope, "method": "GET", "scheme": "http"}, BytesIO())


def reader_of(request: HttpRequest) -> Reader:
    """What a page would have been rendered for, but for the user."""
    url = ""
    with suppress(DisallowedHost):
        url = site_url(request)
    return Reader(None, translation.get_language_from_request(request), time_zone.of(request), url)


def admit(request: HttpRequest, table_id: str) -> Visitor:
    with translation.override(translation.get_language_from_request(request)):
        user, session = _identify(request)
        if user is None:
            raise _unauthorized()
        table = access.watchable(table_id, user.pk)
        return Visitor(user.pk, user.username, session, chat.muted_by(user.pk), table.rev)


def admit_to_pages(request: HttpRequest) -> tuple[int | None, str]:
    """The user's id and session. Where guests are welcome, the halls need no login."""
    with translation.override(translation.get_language_from_request(request)):
        user, session = _identify(request)
        has_token = request.headers.get("Authorization", "").lower().startswith("bearer")
        if user is None and (has_token or not guests.welcome()):
            raise _unauthorized()
        return (user.pk, session) if user else (None, "")


def _identify(request: HttpRequest) -> tuple[User | None, str]:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return tokens.user_for(token), ""
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return _session_user(request, session), session


def _unauthorized() -> Unauthorized:
    return Unauthorized("unauthorized", _("Log in, or send a valid token."))


def _session_user(request: HttpRequest, session: str) -> User | None:
    if not session.isalnum():
        return None
    # A browser sends its cookie for any page that opens a socket, but tells truly which it is.
    if not _is_from_this_site(request):
        raise Forbidden("bad_origin", _("This socket was opened by another site."))
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session)
    user = auth.get_user(request)
    return user if isinstance(user, User) else None


def _is_from_this_site(request: HttpRequest) -> bool:
    origin = request.headers.get("Origin", "")
    try:
        return origin in settings.CSRF_TRUSTED_ORIGINS or urlsplit(origin)[1] == request.get_host()
    except (DisallowedHost, ValueError):
        return False
