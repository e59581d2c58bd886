"""Takes notices out by push and by mail, in jobs. At worst a crash repeats one."""

import logging
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from lobby import clock
from lobby.database import DatabaseDown
from lobby.inbox import mailing, preferences, push
from lobby.inbox.models import Channel, Delivery, Notice, Preferences, Subscription
from lobby.inbox.outcomes import Gone, NotDelivered, NotYet
from lobby.jobs import queue

logger = logging.getLogger(__name__)

# Seconds before the second attempt, the third, and so on.
WAITS = (30, 120, 600, 3600, 6 * 3600)
# How long a job has in the queue before it is taken for lost, and at work beyond its timeouts.
LEASE_SECONDS = 30
QUEUED_AT_ONCE = 100
# A delivery that no job has taken up for this long is shown to admins.
STUCK_SECONDS = 600


def plan(notice: Notice) -> None:
    if not (settings.PUSH_ENABLED or settings.MAIL_ENABLED):
        return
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
    if due := list(overdue.order_by("due_at").values_list("pk", flat=True)[:QUEUED_AT_ONCE]):
        overdue.filter(pk__in=due).update(queued_until=now + LEASE_SECONDS)
    for pk in due:
        queue.enqueue_once("deliveries", "lobby.inbox.delivery.attempt", pk)


def attempt(delivery_id: int) -> None:
    """The job. Of several for one delivery, one gets the lease. It waits in no transaction."""
    now, row = clock.seconds(), Delivery.objects.filter(pk=delivery_id)
    lease = max(settings.MAIL_DEADLINE, 2 * settings.PUSH_TIMEOUT) + LEASE_SECONDS
    if not row.filter(due_at__lte=now).update(due_at=now + lease, queued_until=0):
        return
    found = row.select_related("notice__user", "notice__table", "subscription").first()
    if found is None:
        return
    try:
        _deliver(found)
    except NotYet as wait:
        row.update(due_at=wait.until)
    except Gone:
        Subscription.objects.filter(delivery=delivery_id).delete()
    except NotDelivered as failure:
        _retry_or_give_up(found, failure)
    except DatabaseDown:
        raise
    except Exception as error:
        # Counted like any failure, or it would be tried for ever and no admin would see it.
        logger.exception("The %s of a notice failed", found.channel)
        _retry_or_give_up(found, NotDelivered(type(error).__name__))
    else:
        row.delete()


def undelivered() -> QuerySet[Delivery]:
    """Those that have failed, whether or not they are tried again, and those that no job takes."""
    return Delivery.objects.filter(~Q(error="") | Q(due_at__lt=clock.seconds() - STUCK_SECONDS))


def try_again(delivery: Delivery) -> None:
    """Once more, for one that was given up."""
    if Delivery.objects.filter(pk=delivery.pk, due_at=None).update(due_at=clock.seconds()):
        transaction.on_commit(partial(_enqueue, delivery.pk))


def _deliver(delivery: Delivery) -> None:
    notice, chosen = delivery.notice, preferences.of(delivery.notice.user_id)
    wanted = notice.user.is_active and chosen.wants(delivery.channel, notice.kind)
    if notice.read_at or not wanted:
        return
    with preferences.locale_of(chosen):
        if delivery.channel == Channel.MAIL:
            mailing.send_unread(notice.user, chosen)
        elif delivery.subscription and settings.PUSH_ENABLED and not _is_outdated(notice, chosen):
            push.send(delivery.subscription, notice)


def _is_outdated(notice: Notice, chosen: Preferences) -> bool:
    """A push that comes late must not replace a later one about the same table."""
    later = Notice.objects.filter(user=notice.user, subject=notice.subject, pk__gt=notice.pk)
    return later.exclude(kind__in=chosen.turned_off.get(Channel.PUSH, [])).exists()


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
