from django.urls import path

from lobby.puzzles import overview, pages

urlpatterns = [
    path("puzzles/", overview.first_game, name="all_puzzles"),
    path("puzzles/<slug:slug>/", overview.overview, name="puzzles"),
    path("puzzles/<slug:slug>/today/", pages.today, name="puzzle_today"),
    path("puzzles/<slug:slug>/next/", pages.following, name="puzzle_next"),
    path("puzzles/<slug:slug>/<slug:puzzle_id>/", pages.page, name="puzzle"),
    path("puzzles/<slug:slug>/<slug:puzzle_id>/answer/", pages.answer, name="puzzle_answer"),
    path("puzzles/<slug:slug>/<slug:puzzle_id>/solution/", pages.solution, name="puzzle_solution"),
]
