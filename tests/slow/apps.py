from django.apps import AppConfig

from lobby.contract import register
from tests.slow.plug import Slow


class SlowConfig(AppConfig):
    name = "tests.slow"

    def ready(self) -> None:
        register(Slow())
