from django.urls import path

from lobby.tables import pages

urlpatterns = [
    path("tables/<slug:table_id>/", pages.table, name="table"),
    path("tables/<slug:table_id>/rules/", pages.rules, name="table_rules"),
    path("tables/<slug:table_id>/offer/", pages.next_offer, name="table_offer"),
]
