from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from lobby import clock
from lobby.contract import Json
from lobby.tables.fields import JsonText
from lobby.tables.models import Table


class Kind(models.TextChoices):
    INVITATION = "invitation", _("Invitations")
    YOUR_TURN = "your_turn", _("Your turn")
    REMINDER = "reminder", _("Reminders")
    GAME_OVER = "game_over", _("Games that have ended")
    TOURNAMENT = "tournament", _("Tournaments")


class Channel(models.TextChoices):
    PUSH = "push", _("push")
    MAIL = "mail", _("mail")


class Notice(models.Model):
    """It holds facts and no prose: `wording` puts it into its reader's language."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices", db_index=False
    )
    kind = models.CharField(_("kind"), max_length=12, choices=Kind)
    cause = models.CharField(max_length=32)  # names its wording
    subject = models.CharField(max_length=32)  # a table's id, or such as "tournament-7"
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="+")
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    facts: "models.Field[Any, Json]" = JsonText(default=dict)
    at = models.DateTimeField(default=clock.now)
    read_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        indexes = [
            models.Index(name="notice_of_user", fields=["user", "read_at"]),
            models.Index(
                name="notice_unread", fields=["subject"], condition=models.Q(read_at=None)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"


class Preferences(models.Model):
    """Whoever has no row has confirmed no address, and gets every kind by push."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    language = models.CharField(max_length=8, blank=True)
    zone = models.CharField(max_length=64, blank=True)
    # Kinds by channel.
    turned_off: "models.Field[Any, dict[str, list[str]]]" = JsonText(default=dict)
    confirmed_address = models.EmailField(blank=True)  # counts while it is the account's address
    site = models.CharField(max_length=300, blank=True)  # for links, where no address is set
    mailed_at = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"of {self.user_id}"

    def wants(self, channel: str, kind: str) -> bool:
        return kind not in self.turned_off.get(channel, ())


class Subscription(models.Model):
    """One browser's address at its push service, and the keys that only that browser can open."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="push_subscriptions"
    )
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=32)
    created_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return f"{self.pk} of {self.user_id}"


class Delivery(models.Model):
    """A notice on its way by one channel. The row goes once it has arrived."""

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="deliveries")
    channel = models.CharField(_("channel"), max_length=4, choices=Channel)
    # With a constraint, a subscription that is dropped meanwhile would roll a move back.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, null=True, blank=True, db_constraint=False
    )
    due_at = models.FloatField(null=True, db_index=True)  # null once it is given up
    queued_until = models.FloatField(default=0)
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    error = models.CharField(_("last error"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("undelivered notice")
        verbose_name_plural = _("undelivered notices")

    def __str__(self) -> str:
        return f"{self.channel} {self.notice_id}"


class ServerKey(models.Model):
    """The one key that signs pushes. It is in the database, and so in every backup."""

    private_pem = models.TextField()
    public_pem = models.TextField()
    for_browsers = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.for_browsers
