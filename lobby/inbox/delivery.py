"""Takes notices out by push and by mail, in jobs. At worst a crash repeats one."""

import logging
from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils import translation

from lobby import clock
from lobby.inbox import mailing, preferences, push
from lobby.inbox.models import Channel, Delivery, Notice
from lobby.inbox.outcomes import Gone, NotDelivered, NotYet
from lobby.jobs import queue

logger = logging.getLogger(__name__)

# Seconds before the second attempt, the third, and so on.
WAITS = (30, 120, 600, 3600, 6 * 3600)
# How long a job has, in the queue and then at work, before it is taken for lost.
LEASE_SECONDS = 60
QUEUED_AT_ONCE = 100


def plan(notice: Notice) -> None:
    user, chosen, now = notice.user, preferences.of(notice.user_id), clock.seconds()
    planned = []
    if settings.PUSH_ENABLED and chosen.wants(Channel.PUSH, notice.kind):
        browsers = user.push_subscriptions.all()
        planned += [Delivery(channel=Channel.PUSH, subscription=each) for each in browsers]
    if preferences.gets_mail(user, chosen) and chosen.wants(Channel.MAIL, notice.kind):
        planned.append(Delivery(channel=Channel.MAIL))
    for each in planned:
        each.notice, each.due_at, each.queued_until = notice, now, now + LEASE_SECONDS
    for each in Delivery.objects.bulk_create(planned):
        transaction.on_commit(partial(_enqueue, each.pk))


def queue_overdue() -> None:
    """The scheduled job: for retries, and for jobs that were lost."""
    now = clock.seconds()
    overdue = Delivery.objects.filter(due_at__lte=now, queued_until__lte=now)
    for pk in list(overdue.order_by("due_at").values_list("pk", flat=True)[:QUEUED_AT_ONCE]):
        if overdue.filter(pk=pk).update(queued_until=now + LEASE_SECONDS):
            _enqueue(pk)


def attempt(delivery_id: int) -> None:
    """The job. It holds no transaction while it waits for the other side."""
    now, row = clock.seconds(), Delivery.objects.filter(pk=delivery_id)
    if not row.filter(due_at__lte=now).update(due_at=now + LEASE_SECONDS, queued_until=0):
        return
    found = row.select_related("notice__user", "notice__table", "subscription").first()
    if found is None:
        return
    try:
        if _is_wanted(found):
            _deliver(found)
    except NotYet as wait:
        row.update(due_at=wait.until)
    except Gone:
        if found.subscription:
            found.subscription.delete()
    except NotDelivered as failure:
        _retry_or_give_up(found, failure)
    else:
        row.delete()


def _is_wanted(delivery: Delivery) -> bool:
    notice = delivery.notice
    if notice.read_at or not notice.user.is_active:
        return False
    # A push must not replace a later one about the same table.
    later = Notice.objects.filter(user=notice.user, subject=notice.subject, pk__gt=notice.pk)
    if delivery.attempts and delivery.channel == Channel.PUSH and later.exists():
        return False
    return preferences.of(notice.user_id).wants(delivery.channel, notice.kind)


def _deliver(delivery: Delivery) -> None:
    language = preferences.of(delivery.notice.user_id).language or settings.LANGUAGE_CODE
    with translation.override(language):
        if delivery.subscription:
            push.send(delivery.subscription, delivery.notice)
        else:
            mailing.send_unread(delivery.notice.user)


def _retry_or_give_up(delivery: Delivery, failure: NotDelivered) -> None:
    due_at = None
    if failure.may_pass and delivery.attempts < len(WAITS):
        due_at = clock.seconds() + min(max(WAITS[delivery.attempts], failure.wait), WAITS[-1])
    else:
        logger.warning("Gave up on the %s of a notice: %s", delivery.channel, failure)
    Delivery.objects.filter(pk=delivery.pk).update(
        due_at=due_at, attempts=delivery.attempts + 1, error=str(failure)[:200]
    )


def _enqueue(delivery_id: int) -> None:
    queue.enqueue("deliveries", "lobby.inbox.delivery.attempt", delivery_id)
