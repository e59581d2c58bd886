from django.urls import path

from lobby.pages import statement

urlpatterns = [path("taler/", statement.statement, name="taler_statement")]
