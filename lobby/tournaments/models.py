from dataclasses import replace
from functools import cached_property
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from lobby import clock, contract
from lobby.tables.actions.renaming import FORGOTTEN_NAME
from lobby.tables.core.seating import nearest_level
from lobby.tables.core.setup import Setup
from lobby.tables.fields import JsonText
from lobby.tables.models import Table


class Format(models.TextChoices):
    SWISS = "swiss", _("Swiss")
    ROUND_ROBIN = "round_robin", _("Round robin")
    DUPLICATE = "duplicate", _("Duplicate")


class Status(models.TextChoices):
    OPEN = "open", _("open for entry")
    RUNNING = "running", _("running")
    FINISHED = "finished", _("finished")
    ABORTED = "aborted", _("called off")


class Entry(models.TextChoices):
    ASKING = "asking", _("asks to be admitted")
    IN = "in", _("takes part")
    WITHDRAWN = "withdrawn", _("withdrawn")


class Exit(models.TextChoices):
    """Why an entrant is withdrawn."""

    OWN_WISH = "own_wish"
    ORGANISER = "organiser"
    FORFEITS = "forfeits"
    ACCOUNT = "account"  # deleted or banned


class Outcome(models.TextChoices):
    PENDING = "", _("not over")
    PLAYED = "played", _("played")
    BYE = "bye", _("bye")
    FORFEIT = "forfeit", _("forfeited")
    ABORTED = "aborted", _("aborted")
    ENTERED = "entered", _("entered afterwards")


class Tournament(models.Model):
    """Change one, and its rows, only through `core.change`. Float times are seconds since 1970."""

    id = models.CharField(primary_key=True, max_length=12)
    name = models.CharField(_("name"), max_length=60)
    text = models.TextField(_("description"), blank=True)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("organiser"),
    )
    listed = models.BooleanField(_("listed"), default=True)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.OPEN)

    game = models.CharField(_("game"), max_length=32)
    table: "models.Field[Any, contract.Json]" = JsonText()  # its tables' `Setup`
    format = models.CharField(_("format"), max_length=12, choices=Format)
    # Swiss rounds, or 0 until the entrants decide; how often a round robin goes round; or deals.
    rounds = models.PositiveSmallIntegerField(_("rounds"))
    final = models.PositiveSmallIntegerField(_("final"), default=0)
    finalists: "models.Field[Any, list[int]]" = JsonText(default=list)  # entrants, the best first
    pause = models.PositiveIntegerField(null=True, blank=True)  # then a round starts by itself
    days = models.PositiveSmallIntegerField(default=0)  # from a duplicate's start to its deadline
    fee = models.PositiveSmallIntegerField(_("entry fee"), default=0)
    pot = models.PositiveIntegerField(_("pot"), default=0)

    created_at = models.DateTimeField(_("opened at"), default=clock.now)
    started_at = models.DateTimeField(_("started at"), null=True, blank=True)
    ended_at = models.DateTimeField(_("ended at"), null=True, blank=True)
    deadline = models.FloatField(null=True, blank=True)
    active_at = models.FloatField(default=clock.seconds)
    resting_since = models.FloatField(null=True, blank=True)  # the round's last game has ended
    has_errands = models.BooleanField(default=False)  # see `core.errands`
    due_at = models.FloatField(null=True, blank=True)
    rev = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        indexes = [
            models.Index(
                name="tournament_due", fields=["due_at"], condition=models.Q(due_at__isnull=False)
            ),
            models.Index(name="tournament_recent", fields=["status", "created_at"]),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/tournaments/{self.id}/"

    @cached_property
    def setup(self) -> Setup:
        """The master may have been turned off since the tournament was founded."""
        stored = msgspec.convert(self.table, Setup)
        return replace(stored, level=stored.level and nearest_level(self.rules.info, stored.level))

    @property
    def seats(self) -> int:
        return int(self.table["options"]["players"])

    @property
    def rules(self) -> contract.Game[Any]:
        return contract.games()[self.game]

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    @property
    def is_duplicate(self) -> bool:
        return self.format == Format.DUPLICATE


class Entrant(models.Model):
    """Its id gives the order of joining, and is the number by which `formats` knows a player."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    state = models.CharField(_("status"), max_length=10, choices=Entry, default=Entry.IN)
    exit = models.CharField(max_length=10, choices=Exit, blank=True)
    joined_at = models.DateTimeField(_("joined at"), default=clock.now)
    told = models.CharField(max_length=8, blank=True)  # the last status that errands have seen to
    first_round = models.PositiveSmallIntegerField(default=1)
    paid = models.PositiveSmallIntegerField(_("entry fee"), default=0)
    rank = models.PositiveSmallIntegerField(_("rank"), null=True, blank=True)  # once closed
    prize = models.PositiveIntegerField(_("prize"), default=0)

    class Meta:
        verbose_name = _("entrant")
        verbose_name_plural = _("entrants")
        constraints = [
            models.UniqueConstraint(name="one_entry_a_person", fields=["tournament", "user"])
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user and not self.user.deleted_at else FORGOTTEN_NAME


class Round(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, db_index=False)
    number = models.PositiveSmallIntegerField()
    is_final = models.BooleanField(default=False)
    started_at = models.DateTimeField(null=True, blank=True)  # until then it is a draft

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_round_a_number", fields=["tournament", "number"])
        ]

    def __str__(self) -> str:
        return f"{self.tournament_id} {self.number}"


class Pairing(models.Model):
    """One game of a round, or a bye. Its lists go by seat, or hold seats."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings")
    number = models.PositiveSmallIntegerField()
    players: "models.Field[Any, list[int]]" = JsonText()  # entrants
    table = models.OneToOneField(Table, models.PROTECT, null=True, blank=True)
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True, default=Outcome.PENDING)
    # With no scores it was not played, and whoever has rank 1 gets the win.
    ranks: "models.Field[Any, list[int] | None]" = JsonText(null=True, blank=True)
    scores: "models.Field[Any, list[int] | None]" = JsonText(null=True, blank=True)
    gone: "models.Field[Any, list[int]]" = JsonText(default=list)  # lost before the game's end
    absent: "models.Field[Any, list[int]]" = JsonText(default=list)  # forfeited

    def __str__(self) -> str:
        return f"{self.round_id} {self.number}"


class Correction(models.Model):
    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    by_admin = models.BooleanField(default=False)
    before: "models.Field[Any, contract.Json]" = JsonText()  # its outcome, ranks and scores
    reason = models.CharField(_("reason"), max_length=200)
    at = models.DateTimeField(_("time"), default=clock.now)

    def __str__(self) -> str:
        return self.reason
