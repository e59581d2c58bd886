from django.contrib import auth

from lobby.accounts.models import User
from lobby.tables.actions import hosting, joining, opening
from lobby.tables.core.setup import Setup

PASSWORD = "olive grove 42"


def account(name="Ada", **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def sign_up(client, name="Ada", path="/accounts/signup/", headers=None, **fields):
    return client.post(path, {"username": name, "password1": PASSWORD, **fields}, headers=headers)


def log_in(client, name="Ada", password=PASSWORD, headers=None):
    return client.post("/accounts/login/", {"login": name, "password": password}, headers=headers)


def who(client):
    """The name that this client is logged in with, or an empty string."""
    return auth.get_user(client).get_username()


def table_of(host, *others, game="tiny", start=False, **chosen):
    """A table for people, with these seated."""
    table = opening.open_table(host, Setup(game, "people", **chosen))
    for other in others:
        table = joining.join(table.id, other)
    return hosting.start(table.id, host.pk, fill=True) if start else table
