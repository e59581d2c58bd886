from django.apps import AppConfig


class PagesConfig(AppConfig):
    name = "lobby.pages"
    label = "pages"
