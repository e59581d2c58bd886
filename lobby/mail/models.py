from django.db import models


class Mail(models.Model):
    """A mail that has yet to be sent. It holds neither text nor address, only how to write it."""

    composer = models.CharField(max_length=200)  # the dotted path of a function
    arguments = models.JSONField()
    language = models.CharField(max_length=16)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(db_index=True)
    expires_at = models.DateTimeField()
    last_failure = models.CharField(max_length=200, blank=True)

    def __str__(self) -> str:
        return f"{self.composer} #{self.pk}"
