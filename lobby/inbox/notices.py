"""Writing, reading and listing notices. Write one in the transaction that causes it."""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from lobby import clock
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.inbox import delivery, signals
from lobby.inbox.models import Notice

REMOVED_AT_ONCE = 200


@transaction.atomic(savepoint=False)
def send(
    user_id: int,
    kind: str,
    cause: str,
    *,
    table_id: str | None = None,
    subject: str = "",
    sender_id: int | None = None,
    facts: Json | None = None,
) -> Notice | None:
    """Tells a person of a table or another subject. An account that has gone is told nothing."""
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None:
        return None
    notice = Notice.objects.create(
        user=user,
        kind=kind,
        cause=cause,
        subject=subject or table_id or "",
        table_id=table_id,
        sender_id=sender_id,
        facts=facts or {},
    )
    delivery.plan(notice)
    signals.inbox_changed.send(Notice, user_id=user_id)
    return notice


def settle(subject: str, kinds: Iterable[str], user_id: int | None = None) -> None:
    """What has been dealt with is read by itself: for one person, or for all."""
    found = Notice.objects.filter(subject=subject, kind__in=kinds)
    mark_read(found if user_id is None else found.filter(user=user_id))


@transaction.atomic(savepoint=False)
def mark_read(notices: QuerySet[Notice]) -> None:
    """A notice that is read no longer goes out."""
    if unread := dict(notices.filter(read_at=None).values_list("pk", "user")):
        Notice.objects.filter(pk__in=unread).update(read_at=clock.now())
        for user_id in set(unread.values()):
            signals.inbox_changed.send(Notice, user_id=user_id)


def of(user_id: int) -> QuerySet[Notice]:
    """The newest first, with all that their wording needs."""
    own = Notice.objects.filter(user=user_id).select_related("table", "sender")
    return own.defer("table__state", "table__secret").order_by("-pk")


def unread_count(user_id: int) -> int:
    return Notice.objects.filter(user=user_id, read_at=None).count()


def remove_old() -> None:
    """The scheduled job. Small batches, since a deletion holds SQLite's write lock."""
    old = Notice.objects.filter(read_at__lt=clock.now() - timedelta(seconds=settings.NOTICES_KEPT))
    while batch := list(old.values_list("pk", flat=True)[:REMOVED_AT_ONCE]):
        Notice.objects.filter(pk__in=batch).delete()
