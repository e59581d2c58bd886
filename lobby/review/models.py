from typing import Any

from django.db import models

from lobby.contract import Json
from lobby.tables.fields import JsonText
from lobby.tables.models import Table


class Review(models.Model):
    """The strong computer's verdict on one seat's moves, as far as it has got."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.SmallIntegerField()
    total = models.PositiveIntegerField()
    done = models.PositiveIntegerField(default=0)
    costliest: "models.Field[Any, list[Json]]" = JsonText(default=list)
    due_at = models.FloatField(null=True, db_index=True)  # when its job counts as lost

    class Meta:
        constraints = [models.UniqueConstraint(name="one_review", fields=["table", "seat"])]

    def __str__(self) -> str:
        return f"{self.table_id} {self.seat}"
