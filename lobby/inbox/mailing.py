"""Notices by mail: all that are unread in one mail, and at most one mail an hour."""

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby import clock
from lobby.accounts.models import User
from lobby.inbox import mail_links, preferences, wording
from lobby.inbox.models import Channel, Delivery, Preferences
from lobby.inbox.outcomes import NotDelivered, NotYet
from lobby.mail import outbox

MOST_IN_A_MAIL = 30


def send_unread(user: User) -> None:
    """Raises `NotYet` or `NotDelivered`."""
    chosen, now = preferences.of(user.pk), clock.seconds()
    if not preferences.gets_mail(user, chosen):
        return
    # The hour is taken first, so that two jobs send one mail. A failure gives it back.
    own = Preferences.objects.filter(user=user)
    if not own.filter(mailed_at__lte=now - settings.MAIL_PAUSE).update(mailed_at=now):
        raise NotYet(preferences.of(user.pk).mailed_at + settings.MAIL_PAUSE)
    waiting = Delivery.objects.filter(notice__user=user, notice__read_at=None, channel=Channel.MAIL)
    found = list(waiting.select_related("notice__table", "notice__sender").order_by("-pk"))
    wanted = [each for each in found if chosen.wants(Channel.MAIL, each.notice.kind)]
    try:
        if wanted:
            outbox.transmit(_compose(user, wanted[:MOST_IN_A_MAIL]))
    except OSError as error:
        own.update(mailed_at=chosen.mailed_at)
        raise NotDelivered(outbox.cause(error), may_pass=not outbox.is_final(error)) from None
    Delivery.objects.filter(pk__in=[each.pk for each in found]).delete()


def confirmation(user_id: int, site: str) -> EmailMessage | None:
    """A composer for the outbox."""
    user = User.objects.filter(pk=user_id, is_active=True).exclude(email="").first()
    if user is None:
        return None
    link = site + reverse("confirm_address", args=[mail_links.confirmation_key(user)])
    context: dict[str, object] = {"name": user.username, "link": link}
    return outbox.from_templates("inbox/mail/confirm", user.email, context)


def _compose(user: User, deliveries: list[Delivery]) -> EmailMessage:
    site = settings.PUBLIC_URL or preferences.of(user.pk).site
    worded = [wording.of(each.notice) for each in deliveries]
    title = worded[0].title
    if more := len(worded) - 1:
        longer = ngettext(
            "%(title)s, and %(count)d more notice", "%(title)s, and %(count)d more notices", more
        )
        title = longer % {"title": title, "count": more}
    ending = site + reverse("end_mail", args=[mail_links.ending_key(user)])
    parts = [
        _("Hello %(name)s,") % {"name": user.username},
        *(f"{each.title}\n{each.text}\n{site}{each.path}" for each in worded),
        _("No more mail about games: %(link)s") % {"link": ending},
    ]
    headers = {
        "List-Unsubscribe": f"<{ending}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(
        " ".join(title.split()), "\n\n".join(parts), to=[user.email], headers=headers
    )
