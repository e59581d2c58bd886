"""Sends mail from a job, and tries again while the mail server fails.

The job writes each mail just before sending it. So what a mail says, such as a reset link, is never
in the database, a queue or a log, and is up to date when it goes.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends import smtp
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.module_loading import import_string

from lobby import clock
from lobby.jobs import queue
from lobby.mail.models import Mail

logger = logging.getLogger(__name__)

# Returns None if the mail is no longer wanted.
Composer = Callable[..., EmailMessage | None]

FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(minutes=10)
QUEUED_AT_ONCE = 100


def send(
    composer: Composer, *arguments: str | int, good_for: timedelta = timedelta(hours=1)
) -> None:
    """Sends what `composer(*arguments)` writes, in the current language, unless rolled back.

    The composer is a module's own function, and takes ids rather than secrets or addresses.
    """
    if not isinstance(get_connection(), smtp.EmailBackend):
        # The console, a file and a test's outbox keep nobody waiting.
        if message := composer(*arguments):
            message.send()
        return
    mail = Mail.objects.create(
        composer=f"{composer.__module__}.{composer.__qualname__}",
        arguments=arguments,
        language=translation.get_language() or settings.LANGUAGE_CODE,
        due_at=clock.now(),
        expires_at=clock.now() + good_for,
    )
    transaction.on_commit(partial(_queue, mail.pk))


def from_templates(prefix: str, address: str, context: dict[str, object]) -> EmailMessage:
    """For composers: a plain mail from `PREFIX_subject.txt` and `PREFIX_message.txt`."""
    subject = " ".join(render_to_string(f"{prefix}_subject.txt", context).split())
    body = render_to_string(f"{prefix}_message.txt", context).strip()
    return EmailMessage(subject, body, to=[address])


def queue_due() -> None:
    """A scheduled job: queues mails whose retry is due, or whose job was lost."""
    due = Mail.objects.filter(due_at__lte=clock.now()).order_by("due_at")
    for mail_id in due.values_list("pk", flat=True)[:QUEUED_AT_ONCE]:
        _queue(mail_id)


def deliver(mail_id: int) -> None:
    """The job. Of several for one mail, only one sends it."""
    now, stored = clock.now(), Mail.objects.filter(pk=mail_id)
    mail = stored.filter(due_at__lte=now).first()
    if mail is None:
        return
    lease = now + timedelta(seconds=settings.MAIL_DEADLINE) + FIRST_RETRY
    if not stored.filter(attempts=mail.attempts).update(attempts=mail.attempts + 1, due_at=lease):
        return
    if mail.expires_at <= now:
        logger.error("Gave up on the mail %s: %s", mail, mail.last_failure or "no job ran in time")
        stored.delete()
        return
    try:
        with translation.override(mail.language):
            if message := import_string(mail.composer)(*mail.arguments):
                transmit(message)
    except OSError as error:
        logger.warning("The mail %s was not sent: %s", mail, cause(error))
        if not is_final(error):
            wait = min(FIRST_RETRY * 2 ** min(mail.attempts, 10), LONGEST_RETRY)
            stored.update(due_at=clock.now() + wait, last_failure=cause(error))
            return
    stored.delete()


def _queue(mail_id: int) -> None:
    queue.enqueue("deliveries", "lobby.mail.outbox.deliver", mail_id)


def transmit(message: EmailMessage) -> None:
    connection = get_connection()
    try:
        connection.open()
        connection.send_messages([message])
    finally:
        # A server that has taken the mail and then fails at the goodbye must not get it again.
        with suppress(OSError):
            connection.close()


def is_final(error: OSError) -> bool:
    """Whether the server has refused the address for good."""
    return isinstance(error, SMTPRecipientsRefused) and all(
        code >= 500 for code, _text in error.recipients.values()
    )


def cause(error: OSError) -> str:
    """Without the server's own words, which may quote the mail or its address."""
    name = type(error).__name__
    if isinstance(error, SMTPResponseException):
        return f"{name} {error.smtp_code}"
    return name if isinstance(error, SMTPRecipientsRefused) else f"{name}: {error}"[:200]
