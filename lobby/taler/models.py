from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from lobby import clock


class Kind(models.TextChoices):
    WELCOME = "welcome", _("Starting balance")
    BONUS = "bonus", _("Daily bonus")
    STAKE = "stake", _("Stake")
    REFUND = "refund", _("Stake returned")
    POT = "pot", _("Pot won")
    FEE = "fee", _("Entry fee")
    FEE_BACK = "fee_back", _("Entry fee returned")
    PRIZE = "prize", _("Prize")
    CORRECTION = "correction", _("Correction")
    FIRST_WIN = "first_win", _("First win")
    LESSON = "lesson", _("Lesson")
    PUZZLE = "puzzle", _("Puzzle of the day")
    DAILY = "daily", _("Daily deal")


class Wallet(models.Model):
    """A player's balance: the sum of their transfers. The bank and the pots keep no such row."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.PROTECT, primary_key=True, related_name="wallet"
    )
    balance = models.BigIntegerField(_("balance"), default=0)

    class Meta:
        verbose_name = _("balance")
        verbose_name_plural = _("balances")
        constraints = [models.CheckConstraint(name="no_debt", condition=models.Q(balance__gte=0))]

    def __str__(self) -> str:
        return f"{self.user_id}: {self.balance}"


class AppendOnly(models.QuerySet["Transfer"]):
    def delete(self) -> NoReturn:
        raise TypeError("The ledger is append-only. Correct it by a new transfer.")


class Transfer(models.Model):
    """Taler from one account to another: `bank`, `player:ID`, `pot:TABLE` or `tournament:ID`."""

    key = models.CharField(max_length=80, unique=True)
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    source = models.CharField(_("from"), max_length=32, db_index=True)
    target = models.CharField(_("to"), max_length=32, db_index=True)
    amount = models.PositiveIntegerField(_("amount"))
    reason = models.CharField(_("reason"), max_length=200, blank=True)
    admin_id = models.BigIntegerField(null=True, blank=True)
    at = models.DateTimeField(_("time"), default=clock.now)

    objects = AppendOnly.as_manager()

    class Meta:
        verbose_name = _("transfer")
        verbose_name_plural = _("transfers")
        constraints = [
            models.CheckConstraint(
                name="moves_something",
                condition=models.Q(amount__gt=0) & ~models.Q(source=models.F("target")),
            )
        ]

    def __str__(self) -> str:
        return self.key

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        Transfer.objects.filter(pk=self.pk).delete()

    @property
    def table_id(self) -> str | None:
        return self._named("pot:")

    @property
    def tournament_id(self) -> str | None:
        return self._named("tournament:")

    def _named(self, prefix: str) -> str | None:
        accounts = (account for account in (self.source, self.target) if account.startswith(prefix))
        return next((account.removeprefix(prefix) for account in accounts), None)
