from django.contrib import admin
from django.urls import include, path

from leaderboards import api as leaderboards
from lobby.api import tables
from lobby.api.base import api
from lobby.live.health import healthz
from lobby.metrics.pages import metrics

api.add_router("", tables.router)
api.add_router("", leaderboards.router)

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
    path("api/v1/", api.urls),
    path("accounts/", include("lobby.accounts.urls")),
    path("admin/", admin.site.urls),
    path("", include("lobby.tables.urls")),
    path("", include("lobby.review.urls")),
    path("", include("lobby.daily.urls")),
    path("", include("lobby.taler.urls")),
    path("", include("leaderboards.urls")),
    path("", include("lobby.pages.urls")),
]
