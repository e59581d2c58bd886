"""The one-time link that makes a site's first admin."""

import secrets

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.accounts.models import AdminLink, User
from lobby.accounts.tokens import digest_of
from lobby.errors import NotFound


def link_path() -> str | None:
    """The path of a new link; None once the site has an admin."""
    if User.objects.admins().exists():
        AdminLink.objects.all().delete()
        return None
    key = secrets.token_urlsafe(24)
    AdminLink.objects.create(digest=digest_of(key))
    return reverse("first_admin", args=[key])


def check(key: str) -> None:
    if User.objects.admins().exists() or not AdminLink.objects.filter(pk=digest_of(key)).exists():
        raise NotFound("link_used", _("This link has been used, or is not complete."))


@transaction.atomic
def promote(user: User, key: str) -> None:
    # Whoever comes second waits at this lock, and then finds no link.
    list(AdminLink.objects.select_for_update().order_by("pk"))
    check(key)
    AdminLink.objects.all().delete()
    user.is_staff = user.is_superuser = True
    user.write(update_fields=["is_staff", "is_superuser"])
