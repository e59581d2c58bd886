from django.apps import AppConfig


class AnalysisConfig(AppConfig):
    name = "lobby.analysis"
    words_on_request = True  # see `lobby.pages.catalogue`

    def ready(self) -> None:
        from lobby.analysis import receivers  # noqa: F401
