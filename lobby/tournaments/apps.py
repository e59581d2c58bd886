from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "lobby.tournaments"
    verbose_name = _("Tournaments")

    def ready(self) -> None:
        from lobby.tournaments import receivers, wording  # noqa: F401
