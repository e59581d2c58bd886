from django.apps import AppConfig


class BackofficeConfig(AppConfig):
    name = "lobby.backoffice"

    def ready(self) -> None:
        from lobby.backoffice import receivers  # noqa: F401
