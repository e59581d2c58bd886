"""Games that are packages of their own. docs/adding-a-game.md says how one is made."""

from importlib.metadata import entry_points
from importlib.util import find_spec

from django.core.exceptions import ImproperlyConfigured

ENTRY_POINTS = "speedtisch.games"


def installed_games() -> list[str]:
    """The Django apps that installed packages name as games, in the order of their entry points."""
    apps = []
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        if find_spec(entry.module.partition(".")[0]) is None:
            raise ImproperlyConfigured(
                f"The game {entry.name} names the app {entry.value}, which is not installed."
            )
        apps.append(entry.value.replace(":", "."))
    return apps
