from django.conf import settings
from django.db import models


class Result(models.Model):
    """What one game gave one person. Its key is what makes a game count once."""

    table_id = models.CharField(max_length=12)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="results", db_index=False
    )
    game = models.CharField(max_length=32)
    at = models.DateTimeField()
    points = models.IntegerField()
    score = models.IntegerField(null=True)  # a leaver has neither score nor rank
    rank = models.PositiveSmallIntegerField(null=True)
    awaits_points = models.BooleanField(default=False)  # a win by staying, in a game that goes on

    class Meta:
        constraints = [models.UniqueConstraint(name="counted_once", fields=["table_id", "user"])]
        indexes = [models.Index(name="result_recent", fields=["user", "-at"])]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.table_id}: {self.points}"


class Rating(models.Model):
    """A person's skill after one rated game. Their latest row is their rating."""

    table_id = models.CharField(max_length=12)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=32)
    at = models.DateTimeField()
    mu = models.FloatField()
    sigma = models.FloatField()
    value = models.IntegerField()
    change = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="rated_once", fields=["table_id", "user"])]
        indexes = [models.Index(name="rating_latest", fields=["user", "game", "-id"])]

    def __str__(self) -> str:
        return f"{self.user_id} after {self.table_id}: {self.value}"


class Total(models.Model):
    """A person's points on one board. Change one only through `leaderboards.totals`."""

    board = models.CharField(max_length=56)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="totals", db_index=False
    )
    points = models.BigIntegerField()
    listed = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_total", fields=["user", "board"])]
        indexes = [
            models.Index(
                name="total_ranked",
                fields=["board", "-points", "user"],
                condition=models.Q(listed=True),
            )
        ]

    def __str__(self) -> str:
        return f"{self.user_id} on {self.board}: {self.points}"


class Tally(models.Model):
    """How many listed people have these points on this board: the sum of all such rows.

    A rank adds these up, so it costs by the different sums above it, not by the people. Games only
    add rows, of +1 and -1, and so never wait for each other. A job folds them.
    """

    board = models.CharField(max_length=56)
    points = models.BigIntegerField()
    people = models.IntegerField()

    class Meta:
        indexes = [models.Index(name="tally_above", fields=["board", "points", "people"])]

    def __str__(self) -> str:
        return f"{self.board} at {self.points}: {self.people:+}"
