"""Bodies that the browser has packed with gzip, since a long game is more than a request may be."""

import zlib
from typing import TypeVar

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from lobby import limits
from lobby.errors import Invalid, TooLarge

GZIP = b"\x1f\x8b"

Shape = TypeVar("Shape")


def unpacked(body: bytes) -> bytes:
    if not body.startswith(GZIP):
        return body
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        data = unpacker.decompress(body, settings.ANALYSIS_READ_BYTES + 1)
    except zlib.error as error:
        raise limits.malformed(error) from None
    if len(data) > settings.ANALYSIS_READ_BYTES:
        raise TooLarge("too_large", too_large())
    if not unpacker.eof:
        raise limits.malformed("it is cut off")
    return data


def too_large() -> str:
    message = _("That is too large: the board reads one record of at most %(size)d KB.")
    return message % {"size": settings.ANALYSIS_READ_BYTES // 1024}


def parsed(body: bytes, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(unpacked(body), type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise limits.malformed(error) from None
    except RecursionError:
        raise Invalid("too_deep", _("The record is nested too deeply.")) from None
