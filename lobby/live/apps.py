from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LiveConfig(AppConfig):
    name = "lobby.live"
    verbose_name = _("Sockets")

    def ready(self) -> None:
        from lobby.live import receivers  # noqa: F401
