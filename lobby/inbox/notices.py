"""Writing, reading and listing notices. Write one in the transaction that causes it."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from lobby import clock
from lobby.accounts.models import User
from lobby.bus import publish
from lobby.contract import Json
from lobby.inbox import delivery
from lobby.inbox.models import Delivery, Notice
from lobby.jobs import batches

NEWS = "inbox"  # the hint that has a person's pages look again
REMOVED_AT_ONCE = 200
LARGEST_ID = 2**63 - 1


@transaction.atomic(savepoint=False)
def send(
    person: User | int,
    kind: str,
    cause: str,
    *,
    table_id: str | None = None,
    subject: str = "",
    sender_id: int | None = None,
    facts: Json | None = None,
) -> Notice | None:
    """Tells a person of a table or another subject. An account that has gone is told nothing."""
    user = person if isinstance(person, User) else User.objects.filter(pk=person).first()
    if user is None or not user.is_active:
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
    _tell_pages([user.pk])
    return notice


def settle(subject: str, kinds: Iterable[str], user_id: int | None = None) -> None:
    """What has been dealt with is read by itself: for one person, or for all."""
    found = Notice.objects.filter(subject=subject, kind__in=kinds)
    mark_read(found if user_id is None else found.filter(user=user_id))


def mark_read(notices: QuerySet[Notice]) -> None:
    """A notice that is read no longer goes out. With none unread, this takes no write lock."""
    unread = notices.filter(read_at=None)
    if readers := set(unread.values_list("user", flat=True)):
        unread.update(read_at=clock.now())
        _tell_pages(readers)


def of(user_id: int) -> QuerySet[Notice]:
    """The newest first, with all that their wording needs."""
    own = Notice.objects.filter(user=user_id).select_related("table", "sender")
    return own.defer("table__state", "table__secret").order_by("-pk")


def page_of(user_id: int, size: int, before: int | None = None) -> tuple[list[Notice], bool]:
    """The newest of those before this id, and whether there are older ones."""
    found = list(of(user_id).filter(pk__lt=before or LARGEST_ID)[: size + 1])
    return found[:size], len(found) > size


def unread_count(user_id: int) -> int:
    return Notice.objects.filter(user=user_id, read_at=None).count()


def remove_old() -> None:
    """The scheduled job. A delivery that was given up goes too, though its notice is unread."""
    long_ago = clock.now() - timedelta(seconds=settings.NOTICES_KEPT)
    batches.delete(Notice.objects.filter(read_at__lt=long_ago), size=REMOVED_AT_ONCE)
    batches.delete(Delivery.objects.filter(due_at=None, notice__at__lt=long_ago))


def _tell_pages(user_ids: Iterable[int]) -> None:
    transaction.on_commit(partial(publish.to_people, user_ids, NEWS))
