from typing import Any

import msgspec
from django.db import models

from lobby.contract import Json
from lobby.review.verdicts import Entry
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


class EntriesText(JsonText):
    decoder = msgspec.json.Decoder(list[Entry])


class MasterReview(models.Model):
    """The master's review of a whole game, for everyone, as far as it has got."""

    table = models.OneToOneField(
        Table, models.CASCADE, primary_key=True, related_name="master_review"
    )
    first = models.PositiveIntegerField()  # so many moves were taken over, and are left out
    total = models.PositiveIntegerField()  # of entries
    done = models.PositiveIntegerField(default=0)
    entries: "models.Field[Any, list[Entry]]" = EntriesText(default=list)
    is_compiling = models.BooleanField(default=False)  # it waits for the master's core
    failures = models.PositiveSmallIntegerField(default=0)  # in a row
    due_at = models.FloatField(null=True, db_index=True)  # when its job counts as lost

    def __str__(self) -> str:
        return self.table_id

    @property
    def is_finished(self) -> bool:
        return self.done >= self.total

    @property
    def has_failed(self) -> bool:
        return not self.is_finished and self.due_at is None
