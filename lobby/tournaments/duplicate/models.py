from django.db import models
from django.utils.translation import gettext_lazy as _

from lobby import deal as dealing
from lobby.tables.models import Table
from lobby.tournaments.models import Entrant, Tournament


class Deal(models.Model):
    """One pile of a duplicate. No player adds a share, or their piles would differ."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    secret = models.CharField(max_length=64, editable=False)
    tables_sealed = models.BooleanField(default=True)  # until `sealing` has opened all of them

    class Meta:
        ordering = ("number",)
        constraints = [
            models.UniqueConstraint(name="one_deal_a_number", fields=["tournament", "number"])
        ]
        indexes = [
            models.Index(
                name="deal_sealed", fields=["tournament"], condition=models.Q(tables_sealed=True)
            )
        ]

    def __str__(self) -> str:
        return f"{self.tournament_id} {self.number}"

    @property
    def hash(self) -> str:
        return dealing.hash_of(bytes.fromhex(self.secret)).hex()

    @property
    def revealed(self) -> dict[str, str] | None:
        """The secret and the seed, once the tournament is over. Pages get them only from here."""
        if not self.tournament.is_over:
            return None
        seed = dealing.seed_of(bytes.fromhex(self.secret), [])
        return {"secret": self.secret, "seed": seed.hex()}


class Outcome(models.TextChoices):
    OPEN = "open", _("under way")
    FINISHED = "finished", _("played to the end")
    GIVEN_UP = "given_up", _("given up")
    TOO_LATE = "too_late", _("not finished in time")
    VOID = "void", _("aborted by an admin")


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def counted(self) -> "AttemptQuerySet":
        return self.exclude(outcome=Outcome.VOID)


class Attempt(models.Model):
    """An entrant's one table at a deal. Change it only with its tournament locked."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="attempts")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="attempts")
    table = models.OneToOneField(Table, models.PROTECT, related_name="duplicate_attempt")
    outcome = models.CharField(max_length=8, choices=Outcome, default=Outcome.OPEN)
    score = models.IntegerField(default=0)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_attempt_a_deal",
                fields=["deal", "entrant"],
                condition=~models.Q(outcome="void"),
            )
        ]

    def __str__(self) -> str:
        return f"{self.deal} {self.table_id}"

    @property
    def is_open(self) -> bool:
        return self.outcome == Outcome.OPEN

    @property
    def is_finished(self) -> bool:
        return self.outcome == Outcome.FINISHED


class Duel(models.Model):
    """A duplicate that was made from a table's end board."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.tournament_id)
