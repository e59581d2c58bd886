from django.urls import path

from lobby.board import pages

urlpatterns = [path("board/<slug:slug>/rules/", pages.rules, name="board_rules")]
