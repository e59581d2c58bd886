from django.urls import path
from django.views.generic import TemplateView
from django.views.i18n import set_language

from lobby.pages import catalogue, themes, webapp

stub = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("", stub, name="front"),
    path("catalogue.js", catalogue.catalogue, name="catalogue"),
    path("language/", set_language, name="set_language"),
    path("theme/", themes.choose, name="set_theme"),
    path("manifest.webmanifest", webapp.manifest, name="manifest"),
    path("<slug:slug>/", stub, name="hall"),
    path("<slug:slug>/rules/", stub, name="rules"),
]
