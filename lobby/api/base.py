"""The HTTP API's frame: who is asking, how often, and how a refusal is told."""

import hashlib
from typing import Any

import msgspec
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI, errors
from ninja.parser import Parser
from ninja.security import HttpBearer

from lobby import limits
from lobby.accounts import tokens
from lobby.accounts.models import User
from lobby.api import schemas
from lobby.database import DatabaseDown
from lobby.errors import Refused, TooFast, Unauthorized

ERRORS: dict[Any, Any] = {frozenset({401, 403, 404, 409, 413, 422, 429, 503}): schemas.Error}


class ApiRequest(HttpRequest):
    auth: User


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        user = tokens.user_for(token)
        if user is not None:
            key = hashlib.sha256(token.encode()).hexdigest()[:16]
            limits.spend(f"api {key}", settings.API_REQUESTS_PER_SECOND, seconds=1)
        return user


class LimitedParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        body = limits.parse_json(request.body)
        if not isinstance(body, dict):
            raise limits.malformed("the body must be a JSON object")
        return body


api = NinjaAPI(
    title="Speedtisch",
    version="1",
    urls_namespace="api",
    auth=Bearer(),
    parser=LimitedParser(),
    docs_url=None,  # Its page would load scripts from another host.
)


def answer(body: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(body), content_type="application/json", status=status)


def refuse(refusal: Refused) -> HttpResponse:
    response = answer({"error": refusal.code, "message": refusal.message}, refusal.status)
    if isinstance(refusal, Unauthorized):
        response["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, TooFast):
        response["Retry-After"] = "1"
    return response


def _as_refusal(error: BaseException | None) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, errors.AuthenticationError):
        return Unauthorized("unauthorized", _("Log in, or send a valid token."))
    if isinstance(error, errors.ValidationError):
        first = error.errors[0]
        return limits.malformed(f"`{first['loc'][-1]}`: {first['msg']}")
    if isinstance(error, RequestDataTooBig):
        return limits.too_large()
    if isinstance(error, DatabaseDown):
        return limits.unavailable()
    # Ninja wraps whatever the parser raises.
    if error is not None and isinstance(error.__cause__, Refused):
        return error.__cause__
    return limits.malformed(error)


def _handle(request: HttpRequest, error: Any) -> HttpResponse:
    return refuse(_as_refusal(error))


for kind in (
    Refused,
    RequestDataTooBig,
    errors.AuthenticationError,
    errors.HttpError,
    errors.ValidationError,
    *DatabaseDown,
):
    api.add_exception_handler(kind, _handle)
