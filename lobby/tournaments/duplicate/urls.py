from django.urls import path

from lobby.tournaments.duplicate import comparison, duel_pages

urlpatterns = [
    path("tables/<slug:table_id>/duel/", duel_pages.duel, name="duel"),
    path("tables/<slug:table_id>/duel/offer/", duel_pages.end_panel, name="duel_end_panel"),
    path(
        "tournaments/<slug:tournament_id>/deals/<int:number>/",
        comparison.compare,
        name="duplicate_compare",
    ),
]
