from django.apps import AppConfig

from lobby.contract import register
from tests.tiny.plug import Tiny


class TinyConfig(AppConfig):
    name = "tests.tiny"

    def ready(self) -> None:
        register(Tiny())
