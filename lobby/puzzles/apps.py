from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "lobby.puzzles"

    def ready(self) -> None:
        from lobby.puzzles import receivers  # noqa: F401
