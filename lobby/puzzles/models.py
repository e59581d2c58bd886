from functools import cached_property
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from lobby import clock, contract
from lobby.puzzles.ratings import Skill, first_skill
from lobby.records.puzzles.format import ID_DIGITS, Position, Verdict
from lobby.tables.models import Table


class Rated(models.Model):
    mu = models.FloatField(default=Skill().mu)
    sigma = models.FloatField(default=Skill().sigma)

    class Meta:
        abstract = True

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


class Puzzle(Rated):
    """Rows are never deleted, so that attempts outlive the set that a puzzle came with."""

    id = models.CharField(primary_key=True, max_length=ID_DIGITS)
    game = models.CharField(_("game"), max_length=32)
    rules_version = models.PositiveSmallIntegerField()
    # The hash of the shipped set that last had it. Empty if it was found on this site.
    edition = models.CharField(max_length=16, blank=True)
    is_retired = models.BooleanField(default=False)  # the shipped set no longer has it
    is_withdrawn = models.BooleanField(_("withdrawn"), default=False)  # by an admin
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="+")

    # The verdict's `Kind`, as columns to filter and count by.
    theme = models.CharField(max_length=16)
    answer = models.CharField(max_length=16, blank=True)
    is_greedy = models.BooleanField()

    position_json = models.TextField()
    verdict_json = models.TextField()

    class Meta:
        verbose_name = _("puzzle")
        verbose_name_plural = _("puzzles")
        indexes = [models.Index(name="puzzle_edition", fields=["game", "edition"])]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.game, self.id])

    @classmethod
    def of(
        cls, game: contract.Game[Any], position: Position, verdict: Verdict, **columns: Any
    ) -> "Puzzle":
        """A row that is not yet saved."""
        return cls(
            id=position.id(game),
            game=game.info.slug,
            rules_version=game.info.rules_version,
            position_json=msgspec.json.encode(position).decode(),
            verdict_json=msgspec.json.encode(verdict).decode(),
            **msgspec.structs.asdict(verdict.kind),
            **first_skill(verdict.difficulty)._asdict(),
            **columns,
        )

    @property
    def rules(self) -> contract.Game[Any]:
        return contract.games()[self.game]

    @cached_property
    def position(self) -> Position:
        return msgspec.json.decode(self.position_json, type=Position)

    @cached_property
    def verdict(self) -> Verdict:
        return msgspec.json.decode(self.verdict_json, type=Verdict)


class PuzzleOfTheDay(models.Model):
    game = models.CharField(max_length=32)
    day = models.DateField()
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="days")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_puzzle_a_day", fields=["game", "day"])]

    def __str__(self) -> str:
        return f"{self.game} {self.day}"

    @property
    def reward_key(self) -> str:
        return f"{self.game}:{self.day.isoformat()}"


class Solver(Rated):
    """A player's rating for one game's puzzles."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    game = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_solver", fields=["user", "game"])]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.game}"


class Attempt(models.Model):
    """A player's first answer to a puzzle, and what they have done with it since."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts")
    at = models.DateTimeField(default=clock.now)
    was_right = models.BooleanField()
    change = models.SmallIntegerField()  # of the player's rating

    last_at = models.DateTimeField(default=clock.now)  # their latest answer
    is_solved = models.BooleanField(default=False)  # by some answer
    shown_on = models.DateField(null=True, blank=True)  # when they last asked for the solution

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_puzzle_attempt", fields=["user", "puzzle"])
        ]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.puzzle_id}"


class Search(models.Model):
    """How far a finished game has been searched for puzzles."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    day = models.DateField(db_index=True)  # when it began
    moves = models.PositiveIntegerField(default=0)  # the positions before these are done with
    found = models.PositiveSmallIntegerField(default=0)
    tries = models.PositiveSmallIntegerField(default=0)  # since it last got further
    is_done = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(name="search_open", fields=["day"], condition=models.Q(is_done=False))
        ]

    def __str__(self) -> str:
        return str(self.table_id)
