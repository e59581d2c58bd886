from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PuzzlesConfig(AppConfig):
    name = "lobby.puzzles"
    verbose_name = _("Puzzles")

    def ready(self) -> None:
        from lobby.puzzles import receivers  # noqa: F401
