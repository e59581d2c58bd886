from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DailyConfig(AppConfig):
    name = "lobby.daily"
    verbose_name = _("Daily deals")

    def ready(self) -> None:
        from lobby.daily import receivers  # noqa: F401
