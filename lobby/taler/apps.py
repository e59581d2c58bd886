from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TalerConfig(AppConfig):
    name = "lobby.taler"
    verbose_name = _("Taler")

    def ready(self) -> None:
        from lobby.taler import receivers  # noqa: F401
