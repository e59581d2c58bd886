from django.db import models


class Mark(models.Model):
    """A named moment that all processes share: a sign of life, or a scheduled job's last run."""

    name = models.CharField(primary_key=True, max_length=120)
    at = models.FloatField()

    def __str__(self) -> str:
        return self.name


class Outage(models.Model):
    """A time in which the site was down, in seconds since 1970."""

    start = models.FloatField()
    end = models.FloatField(db_index=True)

    def __str__(self) -> str:
        return f"{self.end - self.start:.0f} s"
