from django.conf import settings
from django.db import models

from lobby import clock
from lobby.contract.ladder import LONGEST_BADGE_NAME


class Award(models.Model):
    """A badge that a player has, and the game that first earned it."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    game = models.CharField(max_length=32)
    badge = models.CharField(max_length=LONGEST_BADGE_NAME)
    table_id = models.CharField(max_length=12)
    at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_award", fields=["user", "game", "badge"])]

    def __str__(self) -> str:
        return f"{self.game} {self.badge} for {self.user_id}"
