from django.apps import AppConfig


class PagesConfig(AppConfig):
    name = "lobby.pages"
    label = "pages"

    def ready(self) -> None:
        from lobby.pages import receivers  # noqa: F401
