"""Bearer tokens for the HTTP API and the socket."""

import hashlib
import secrets

from django.db.models import QuerySet

from lobby.accounts.models import ApiToken, User
from lobby.database.prepared import prepared


def issue(user: User, label: str) -> str:
    """A new token. This is the only time that it can be read."""
    raw = f"st_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, label=label, digest=digest_of(raw))
    return raw


def user_for(raw: str) -> User | None:
    """Whose token this is; None if it is unknown or revoked, or its owner is banned."""
    return next(iter(_owner(digest_of(raw))), None)


@prepared
def _owner(digest: str) -> QuerySet[User]:
    return User.objects.filter(tokens__digest=digest, is_active=True)


def digest_of(raw: str) -> str:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(raw.encode(errors="replace")).hexdigest()
