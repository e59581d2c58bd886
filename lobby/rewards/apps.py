from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RewardsConfig(AppConfig):
    name = "lobby.rewards"
    verbose_name = _("Rewards")

    def ready(self) -> None:
        from lobby.rewards import receivers  # noqa: F401
