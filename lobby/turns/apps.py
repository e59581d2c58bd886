from django.apps import AppConfig


class TurnsConfig(AppConfig):
    name = "lobby.turns"

    def ready(self) -> None:
        from lobby.turns import call_notices, end_notices  # noqa: F401
