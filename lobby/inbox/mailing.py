"""Notices by mail: all that are unread in one mail, and at most one mail an hour."""

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby import clock, limits
from lobby.accounts.models import User
from lobby.database import release_connection
from lobby.errors import Conflict, TooFast
from lobby.inbox import mail_links, preferences, wording
from lobby.inbox.models import Channel, Delivery, Notice, Preferences
from lobby.inbox.outcomes import NotDelivered, NotYet
from lobby.mail import outbox

MOST_IN_A_MAIL = 30


def send_unread(user: User, chosen: Preferences) -> None:
    """Raises `NotYet` or `NotDelivered`."""
    waiting = Delivery.objects.filter(notice__user=user, notice__read_at=None, channel=Channel.MAIL)
    found = list(waiting.select_related("notice__table", "notice__sender").order_by("-notice"))
    wanted = [each.notice for each in found if chosen.wants(Channel.MAIL, each.notice.kind)]
    if not wanted or not preferences.gets_mail(user, chosen):
        return
    message, now = _compose(user, settings.PUBLIC_URL or chosen.site, wanted), clock.seconds()
    # The hour is taken first, so that two jobs send one mail. A failure gives it back.
    own = Preferences.objects.filter(user=user)
    if not own.filter(mailed_at__lte=now - settings.MAIL_PAUSE).update(mailed_at=now):
        raise NotYet(preferences.of(user.pk).mailed_at + settings.MAIL_PAUSE)
    release_connection()
    try:
        outbox.transmit(message)
    except OSError as error:
        own.update(mailed_at=chosen.mailed_at)
        raise NotDelivered(outbox.cause(error), may_pass=not outbox.is_final(error)) from None
    Delivery.objects.filter(pk__in=[each.pk for each in found]).delete()


def ask_for_confirmation(user: User, site: str) -> None:
    """This is the one mail that may reach a stranger, so it is limited by address too."""
    if not settings.MAIL_ENABLED:
        raise Conflict("no_mail", _("This site sends no mail."))
    if not user.email:
        raise Conflict("no_address", _("Give an e-mail address first."))
    try:
        for counted in (user.pk, mail_links.address_digest(user)):
            limits.spend(f"confirm {counted}", settings.CONFIRMATIONS_PER_HOUR, seconds=3600)
    except TooFast:
        message = _("We have sent several links already. Look in your spam folder, or try later.")
        raise TooFast("too_fast", message) from None
    outbox.send(confirmation, user.pk, site)


def confirmation(user_id: int, site: str) -> EmailMessage | None:
    """A composer for the outbox."""
    user = User.objects.filter(pk=user_id, is_active=True).exclude(email="").first()
    if user is None:
        return None
    link = site + reverse("confirm_address", args=[mail_links.confirmation_key(user)])
    context: dict[str, object] = {"name": user.username, "link": link}
    return outbox.from_templates("inbox/mail/confirm", user.email, context)


def _compose(user: User, site: str, notices: list[Notice]) -> EmailMessage:
    worded = [wording.of(notice) for notice in notices[:MOST_IN_A_MAIL]]
    subject = _one_line(worded[0].title)
    if more := len(notices) - 1:
        longer = ngettext(
            "%(title)s, and %(count)d more notice", "%(title)s, and %(count)d more notices", more
        )
        subject = longer % {"title": subject, "count": more}
    ending = site + reverse("end_mail", args=[mail_links.ending_key(user)])
    paragraphs = [
        [_("Hello %(name)s,") % {"name": user.username}],
        *([_one_line(each.title), _one_line(each.text), site + each.path] for each in worded),
        [_("All your notices:"), site + reverse("inbox")],
        [_("No more mail about games:"), ending],
    ]
    body = "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs)
    headers = {
        "List-Unsubscribe": f"<{ending}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(subject, body, to=[user.email], headers=headers)


def _one_line(text: str) -> str:
    """A name can then start no header and no line. `=?` would start an encoded word in a header."""
    return " ".join(text.split()).replace("=?", "= ?")
