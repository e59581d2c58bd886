from django.urls import path

from lobby.pages import table_page, table_picture

urlpatterns = [
    path("tables/<slug:table_id>/", table_page.table, name="table"),
    path("tables/<slug:table_id>/rules/", table_page.rules, name="table_rules"),
    path("tables/<slug:table_id>/offer/", table_page.next_offer, name="table_offer"),
    path("tables/<slug:table_id>/picture.svg", table_picture.picture, name="table_picture"),
    path("tables/<slug:table_id>/master/", table_page.master, name="table_master"),
]
