"""Runs a test's Python beside a live site, on its database: one JSON line in, one out."""

import json
import sys
import textwrap
import traceback
from contextlib import redirect_stdout

import django


def new_player(name, password, fields):
    """An account that is logged in, and has an API token."""
    from django.conf import settings
    from django.test import Client

    from lobby.accounts import tokens
    from lobby.accounts.models import User

    user = User.objects.create_user(name, password=password, **fields)
    client = Client()
    client.force_login(user)
    session = client.cookies[settings.SESSION_COOKIE_NAME].value
    return {"id": user.pk, "token": tokens.issue(user, "test"), "session": session}


def answer(request):
    from django.core.serializers.json import DjangoJSONEncoder
    from django.db import connections

    names = {"new_player": new_player, **request["names"]}
    try:
        with redirect_stdout(sys.stderr):
            exec(textwrap.dedent(request["code"]), names)
        return json.dumps({"result": names.get("result")}, cls=DjangoJSONEncoder)
    except Exception:
        return json.dumps({"failure": traceback.format_exc()})
    finally:
        connections.close_all()


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        print(answer(json.loads(line)), flush=True)
