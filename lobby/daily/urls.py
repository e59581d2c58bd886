from django.urls import path

from lobby.daily import pages

urlpatterns = [
    path("daily/<slug:slug>/", pages.day, name="daily"),
    path("daily/<slug:slug>/play/", pages.play, name="daily_play"),
    path("daily/<slug:slug>/panel/", pages.poll_panel, name="daily_panel"),
    path("daily/<slug:slug>/<slug:day>/", pages.day, name="daily_day"),
    path("daily/<slug:slug>/<slug:day>/master/", pages.masters_score, name="daily_master"),
    path("tables/<slug:table_id>/daily/", pages.end_panel, name="daily_end_panel"),
]
