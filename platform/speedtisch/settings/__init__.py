"""The one settings module, read from the environment. docs/operating.md lists every variable."""

from .accounts import *  # noqa: F403
from .games import installed_games
from .lobby import *  # noqa: F403
from .notices import *  # noqa: F403
from .services import *  # noqa: F403
from .smtp import *  # noqa: F403
from .web import *  # noqa: F403

INSTALLED_APPS = [
    "borgo",
    "orbit",
    *installed_games(),
    "leaderboards",
    "lobby",
    "lobby.accounts",
    "lobby.analysis",
    "lobby.api",
    "lobby.backoffice",
    "lobby.board",
    "lobby.challenges",
    "lobby.chat",
    "lobby.daily",
    "lobby.friends",
    "lobby.inbox",
    "lobby.jobs",
    "lobby.ladder",
    "lobby.lessons",
    "lobby.live",
    "lobby.mail",
    "lobby.metrics",
    "lobby.pages",
    "lobby.puzzles",
    "lobby.records",
    "lobby.review",
    "lobby.rewards",
    "lobby.server",
    "lobby.storage",
    "lobby.tables",
    "lobby.taler",
    "lobby.tournaments",
    "lobby.tournaments.duplicate",
    "lobby.turns",
    "lobby.web",
    "allauth",
    "allauth.account",
    "django_htmx",
    "django_rq",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
