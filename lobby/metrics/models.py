from django.db import models


class Total(models.Model):
    """A sum that all processes add to. `series` is a metric and its labels, joined by spaces."""

    series = models.CharField(primary_key=True, max_length=120)
    value = models.FloatField(default=0)

    def __str__(self) -> str:
        return self.series


class SocketCount(models.Model):
    """How many sockets a web process held when it last said so."""

    process = models.CharField(primary_key=True, max_length=32)
    sockets = models.PositiveIntegerField()
    at = models.FloatField()

    def __str__(self) -> str:
        return self.process
