"""A deal's hash, shown before its table exists, so that the opener's share comes after it.

An offer stores nothing. Its ticket is a signed random number, from which only this site can work
out the secret and the table's id. The id can be taken once, so no secret deals twice.
"""

import hmac
import secrets
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.core import signing

from lobby import deal
from lobby.tables.models import Table

ID_LETTERS = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"
ID_LENGTH = 10
LASTS = timedelta(days=1)
SALT = "lobby.tables.offers"


class Offer(NamedTuple):
    hash: str
    ticket: str


def offer() -> Offer:
    nonce = secrets.token_hex(16)
    ticket = signing.TimestampSigner(salt=SALT).sign(nonce)
    return Offer(deal.hash_of(_derive(nonce, "secret")).hex(), ticket)


def redeem(ticket: str) -> tuple[str, bytes]:
    """A table's id and secret: those of the offer, or new ones if it is missing, old or used."""
    try:
        nonce = signing.TimestampSigner(salt=SALT).unsign(ticket, max_age=LASTS)
    except signing.BadSignature:
        return new_id(), deal.new_secret()
    table_id = _spell(_derive(nonce, "id"))
    if Table.objects.filter(pk=table_id).exists():
        return new_id(), deal.new_secret()
    return table_id, _derive(nonce, "secret")


def new_id() -> str:
    """Not to be guessed, since the link is all that guards an unlisted table."""
    return _spell(secrets.token_bytes(ID_LENGTH))


def _spell(randomness: bytes) -> str:
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in randomness[:ID_LENGTH])


def _derive(nonce: str, purpose: str) -> bytes:
    return hmac.digest(settings.SECRET_KEY.encode(), f"{SALT} {purpose} {nonce}".encode(), "sha256")
