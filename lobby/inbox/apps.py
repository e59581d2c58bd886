from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class InboxConfig(AppConfig):
    name = "lobby.inbox"
    verbose_name = _("Notices")

    def ready(self) -> None:
        from lobby.inbox import receivers  # noqa: F401
