from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from lobby import clock
from lobby.tables.models import Table


class Line(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="chat")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat_lines")
    text = models.TextField(_("text"))
    at = models.DateTimeField(_("time"), default=clock.now)

    class Meta:
        verbose_name = _("chat line")
        verbose_name_plural = _("chat lines")

    def __str__(self) -> str:
        return self.text


class Report(models.Model):
    """It outlasts both its people: a deleted account takes only its name and its line along."""

    line = models.ForeignKey(Line, models.SET_NULL, null=True, related_name="reports")
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports"
    )
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    reason = models.TextField(_("reason"), blank=True)
    at = models.DateTimeField(_("time"), default=clock.now)
    handled = models.BooleanField(_("handled"), default=False)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        constraints = [models.UniqueConstraint(name="one_report", fields=["line", "reporter"])]

    def __str__(self) -> str:
        # Not the line's text, since the admin's history keeps this for ever.
        return _("Report %(number)s") % {"number": self.pk}

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.line:
            self.table_id = self.line.table_id
        super().save(*args, **kwargs)


class Mute(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes")
    muted = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_mute", fields=["user", "muted"])]

    def __str__(self) -> str:
        return f"{self.user_id} mutes {self.muted_id}"
