from django.apps import AppConfig

from four.plug import Four
from lobby.contract import register


class FourConfig(AppConfig):
    name = "four"

    def ready(self) -> None:
        register(Four())
