from django.apps import AppConfig

from lobby.contract import register
from orbit.plug import Orbit


class OrbitConfig(AppConfig):
    name = "orbit"
    verbose_name = "Speedorbit"

    def ready(self) -> None:
        register(Orbit())
