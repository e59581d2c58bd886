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
    line = models.ForeignKey(Line, models.CASCADE, related_name="reports")
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    reason = models.TextField(_("reason"), blank=True)
    at = models.DateTimeField(_("time"), default=clock.now)
    handled = models.BooleanField(_("handled"), default=False)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        constraints = [models.UniqueConstraint(name="one_report", fields=["line", "reporter"])]

    def __str__(self) -> str:
        return str(self.line)


class Mute(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes")
    muted = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_mute", fields=["user", "muted"])]

    def __str__(self) -> str:
        return f"{self.user_id} mutes {self.muted_id}"
