from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LadderConfig(AppConfig):
    name = "lobby.ladder"
    verbose_name = _("Ladder")

    def ready(self) -> None:
        from lobby.ladder import receivers  # noqa: F401
