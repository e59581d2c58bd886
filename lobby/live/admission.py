"""Who is opening a socket, and whether they may."""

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

from lobby.accounts import tokens
from lobby.accounts.models import User
from lobby.chat import actions as chat
from lobby.errors import Forbidden, Unauthorized
from lobby.tables.core import access


@dataclass(frozen=True)
class Visitor:
    user_id: int
    name: str
    session: str
    muted: list[int]
    rev: int


def request_of(scope: Any) -> HttpRequest:
    return ASGIRequest({**scope, "method": "GET", "scheme": "http"}, BytesIO())


def admit(request: HttpRequest, table_id: str) -> Visitor:
    with translation.override(translation.get_language_from_request(request)):
        scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
        by_token = scheme.lower() == "bearer"
        session = "" if by_token else request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        user = tokens.user_for(token) if by_token else _session_user(request, session)
        if user is None:
            raise Unauthorized("unauthorized", _("Log in, or send a valid token."))
        table = access.watchable(table_id, user.pk)
        return Visitor(user.pk, user.username, session, chat.muted_by(user.pk), table.rev)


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
