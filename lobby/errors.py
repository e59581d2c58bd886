"""Why the lobby refuses something: a code for programs, and a sentence for people."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Refused(Exception):
    """Nothing was changed. `status` is the HTTP status that fits."""

    status = 422

    def __init__(self, code: str, message: "StrOrPromise") -> None:
        super().__init__(code)
        self.code = code
        self.message = str(message)

    def __str__(self) -> str:
        return self.message


class Unauthorized(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Conflict(Refused):
    status = 409


class TooLarge(Refused):
    status = 413


class Invalid(Refused):
    status = 422


class TooFast(Refused):
    status = 429


class Unavailable(Refused):
    status = 503


class NoRoom(Unavailable):
    """The disk is full. Unlike with a lost connection, it is certain that nothing was stored."""
