from django.apps import AppConfig

from borgo.plug import Speedborgo
from lobby import contract


class BorgoConfig(AppConfig):
    name = "borgo"
    verbose_name = "Speedborgo"

    def ready(self) -> None:
        contract.register(Speedborgo())
