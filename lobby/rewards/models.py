from django.conf import settings
from django.db import models
from django.utils.translation import gettext as _

from lobby import clock

# With the deed and the player it makes the key of a transfer, which has 80 characters.
LONGEST_KEY = 48


class Deed(models.TextChoices):
    """Each is also a `Kind` of transfer, which words it in a statement."""

    FIRST_WIN = "first_win"
    LESSON = "lesson"
    PUZZLE = "puzzle"
    DAILY = "daily"


class Reward(models.Model):
    """A deed that a player has done. A guest's is paid when they sign up."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    deed = models.CharField(max_length=10, choices=Deed)
    key = models.CharField(max_length=LONGEST_KEY)  # "GAME:WHICH", such as "borgo:easy"
    amount = models.PositiveIntegerField()  # as it was promised, whatever the setting is now
    is_paid = models.BooleanField(default=False)
    table_id = models.CharField(max_length=32, blank=True)  # where it was earned, if at a table
    at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_reward", fields=["user", "deed", "key"])]

    def __str__(self) -> str:
        return f"{self.deed} {self.key} by {self.user_id}"

    @property
    def sentence(self) -> str:
        """What to tell the player, in their language."""
        if self.is_paid:
            return _("You have earned %(amount)d Taler.") % {"amount": self.amount}
        return _("You have earned %(amount)d Taler. Sign up to collect them.") % {
            "amount": self.amount
        }
