from django.urls import path

from lobby.taler import pages

urlpatterns = [path("taler/", pages.statement, name="taler_statement")]
