from django.urls import path

from lobby.lessons import end_panel, pages

urlpatterns = [
    path("lessons/<slug:slug>/", pages.overview, name="lessons"),
    path("lessons/<slug:slug>/<slug:name>/", pages.table, name="lesson"),
    path("lessons/<slug:slug>/<slug:name>/answer/", pages.answer, name="lesson_answer"),
    path("tables/<slug:table_id>/lesson/", end_panel.end_panel, name="lesson_end_panel"),
]
