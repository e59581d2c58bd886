from django.urls import path

from leaderboards import archive_pages, pages

urlpatterns = [
    path("leaderboards/", pages.overview, name="leaderboards"),
    path("leaderboards/<slug:slug>/", pages.board, name="leaderboard"),
    path("players/<int:user_id>/", pages.profile, name="profile"),
    path("players/<int:user_id>/games/", archive_pages.games, name="archive"),
    path("players/<int:user_id>/games/records/", archive_pages.records, name="archive_records"),
    path("tables/<slug:table_id>/points/", pages.end_panel, name="points_end_panel"),
]
