from django.urls import path

from lobby.analysis import answers, pages

urlpatterns = [
    path("tables/<slug:table_id>/analysis/", pages.of_table, name="analysis_table"),
    path("lines/<slug:line_id>/", pages.of_line, name="analysis_line"),
    path("analysis/read", answers.read_record, name="analysis_read"),
    path("analysis/offer", answers.offer, name="analysis_offer"),
    path("analysis/<slug:slug>/", pages.start, name="analysis"),
    path("analysis/<slug:slug>/board/", pages.board, name="analysis_board"),
    path("analysis/<slug:slug>/delete/<slug:line_id>/", pages.delete, name="analysis_delete"),
    path("analysis/<slug:slug>/rows/", answers.rows, name="analysis_rows"),
    path("analysis/<slug:slug>/frames/", answers.last_frames, name="analysis_frames"),
    path("analysis/<slug:slug>/hints/", answers.best_moves, name="analysis_hints"),
    path("analysis/<slug:slug>/record/", answers.record, name="analysis_record"),
    path("analysis/<slug:slug>/save/", answers.save, name="analysis_save"),
    path("analysis/<slug:slug>/play-on/", answers.play_on, name="analysis_play_on"),
]
