from django.urls import path

from lobby.ladder import pages

urlpatterns = [
    path("ladder/<slug:slug>/", pages.ladder, name="ladder"),
    path("ladder/<slug:slug>/play/", pages.play, name="ladder_play"),
    path("tables/<slug:table_id>/ladder/", pages.end_panel, name="ladder_end_panel"),
]
