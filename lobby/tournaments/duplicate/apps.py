from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DuplicateConfig(AppConfig):
    name = "lobby.tournaments.duplicate"
    verbose_name = _("Duplicate")

    def ready(self) -> None:
        from lobby.tournaments.core import deals
        from lobby.tournaments.duplicate import dealer, notices, receivers  # noqa: F401

        deals.register(dealer.Dealer())
