from django.urls import path

from leaderboards import pages

urlpatterns = [
    path("leaderboards/", pages.overview, name="leaderboards"),
    path("leaderboards/<slug:slug>/", pages.board, name="leaderboard"),
    path("players/<int:user_id>/", pages.profile, name="profile"),
    path("tables/<slug:table_id>/points/", pages.end_panel, name="points_end_panel"),
]
