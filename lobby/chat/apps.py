from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChatConfig(AppConfig):
    name = "lobby.chat"
    verbose_name = _("Chat")

    def ready(self) -> None:
        from lobby.chat import receivers  # noqa: F401
