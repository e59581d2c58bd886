"""Spares pytest's own process what Django would repeat for every test. Servers run as they are."""

import gc
from functools import cache

from django.conf import settings
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.management import create_contenttypes
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate

from lobby import database
from lobby.puzzles import stock


def take():
    settings.WHITENOISE_AUTOREFRESH = True  # Else each test client lists all static files.
    connection_created.connect(_do_not_wait_for_the_disk)
    database.find_connections_by_thread()
    stock.read = cache(stock.read)  # Each test that shows a puzzle stocks the shipped ones anew.
    gc.freeze()
    gc.set_threshold(10_000, 50, 50)


def restore_permissions_from_a_copy():
    """After a test has emptied the database, Django would work them out again, app by app."""
    rows = {model: list(model.objects.all()) for model in (ContentType, Permission)}

    def restore(app_config, using, **_):
        if app_config.label == "auth" and using == connection.alias:
            for model, copies in rows.items():
                model.objects.bulk_create(copies, ignore_conflicts=True)

    post_migrate.disconnect(create_contenttypes)
    post_migrate.disconnect(dispatch_uid=f"{create_permissions.__module__}.create_permissions")
    post_migrate.connect(restore, weak=False)


def _do_not_wait_for_the_disk(connection, **_):
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA synchronous=OFF")
