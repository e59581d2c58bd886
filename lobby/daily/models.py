from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lobby import clock, contract
from lobby import deal as dealer
from lobby.tables.models import Table


class Deal(models.Model):
    """One game's pile for one day."""

    game = models.CharField(_("game"), max_length=32)
    day = models.DateField(_("day"))
    options = models.JSONField(_("options"))
    secret = models.CharField(max_length=64, editable=False)
    closes_at = models.DateTimeField(_("closes at"))
    # For practice on a new site, after its day. Nobody saw its hash while it was open.
    drawn_late = models.BooleanField(default=False, db_default=False, editable=False)
    master_points = models.IntegerField(null=True, editable=False)

    class Meta:
        verbose_name = pgettext_lazy("model", "daily deal")
        verbose_name_plural = pgettext_lazy("model", "daily deals")
        constraints = [models.UniqueConstraint(name="one_deal_a_day", fields=["game", "day"])]

    def __str__(self) -> str:
        return f"{self.game} {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily_day", args=[self.game, self.day.isoformat()])

    @property
    def rules(self) -> contract.Game[Any]:
        return contract.games()[self.game]

    @property
    def is_closed(self) -> bool:
        return clock.now() >= self.closes_at

    @property
    def hash(self) -> str:
        return dealer.hash_of(bytes.fromhex(self.secret)).hex()

    @property
    def revealed(self) -> dict[str, str] | None:
        """The secret and the seed, once the deal has closed. Pages get them only from here."""
        if not self.is_closed:
            return None
        return {"secret": self.secret, "seed": dealer.seed_of(bytes.fromhex(self.secret), []).hex()}


class Outcome(models.TextChoices):
    OPEN = "open", _("under way")
    FINISHED = "finished", _("played to the end")
    GIVEN_UP = "given_up", _("given up")
    TOO_LATE = "too_late", _("not finished in time")


class Attempt(models.Model):
    """A player's first attempt at a deal. Practice leaves no such row."""

    deal = models.ForeignKey(
        Deal, models.CASCADE, related_name="attempts", db_index=False, verbose_name=_("deal")
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts", verbose_name=_("player")
    )
    table = models.OneToOneField(
        Table, models.CASCADE, related_name="attempt", verbose_name=_("table")
    )
    outcome = models.CharField(_("outcome"), max_length=8, choices=Outcome, default=Outcome.OPEN)
    points = models.IntegerField(_("points"), default=0)
    advice = models.PositiveIntegerField(_("advice taken"), default=0)
    struck_for = models.CharField(_("struck for"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("daily result")
        verbose_name_plural = _("daily results")
        constraints = [models.UniqueConstraint(name="one_first_attempt", fields=["deal", "user"])]
        indexes = [
            models.Index(name="attempt_ranked", fields=["deal", "-points", "advice", "id"]),
            models.Index(name="attempt_open", fields=["deal"], condition=models.Q(outcome="open")),
        ]

    def __str__(self) -> str:
        return f"{self.deal} {self.table_id}"

    @property
    def is_open(self) -> bool:
        """False from the close on, whether or not the job has booked that yet."""
        return self.outcome == Outcome.OPEN and not self.deal.is_closed
