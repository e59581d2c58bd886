from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse

from lobby import clock
from lobby.contract import Game, Json, games
from lobby.tables.fields import JsonText

LONGEST_NAME = 60


class Line(models.Model):
    """A saved analysis. Whoever has its link may read it, and only its owner changes it."""

    id = models.CharField(primary_key=True, max_length=12)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    game = models.CharField(max_length=32)
    name = models.CharField(max_length=LONGEST_NAME)
    tree: "models.Field[Any, Json]" = JsonText()  # a `trees.Tree`
    moves = models.PositiveIntegerField()  # in all of its variations
    # The game that it began as. Names are read from there, so they go with a deleted account.
    table_id = models.CharField(max_length=12, blank=True)
    rev = models.PositiveIntegerField(default=1)
    saved_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("analysis_line", args=[self.id])

    @property
    def rules(self) -> Game[Any]:
        return games()[self.game]
