from django.contrib import admin
from django.urls import include, path

from leaderboards import api as leaderboards
from lobby.api import inbox, tables, tournaments
from lobby.api.base import api
from lobby.server.health import healthz
from lobby.server.metrics_page import metrics

api.add_router("", tables.router)
api.add_router("", inbox.router)
api.add_router("", tournaments.router)
api.add_router("", leaderboards.router)

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
    path("api/v1/", api.urls),
    path("accounts/", include("lobby.pages.accounts.urls")),
    path("inbox/", include("lobby.pages.inbox.urls")),
    path("admin/", admin.site.urls),
    path("", include("lobby.pages.table_urls")),
    path("", include("lobby.review.urls")),
    path("", include("lobby.board.urls")),
    path("", include("lobby.analysis.urls")),
    path("", include("lobby.daily.urls")),
    path("", include("lobby.puzzles.urls")),
    path("", include("lobby.ladder.urls")),
    path("", include("lobby.lessons.urls")),
    path("", include("lobby.tournaments.duplicate.urls")),
    path("", include("lobby.pages.statement_urls")),
    path("", include("lobby.pages.friend_urls")),
    path("", include("leaderboards.urls")),
    path("", include("lobby.pages.urls")),
]
