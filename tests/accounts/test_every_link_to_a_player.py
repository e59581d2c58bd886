"""Download and deletion must ask every table that links to a player, also a new one."""

import re

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.accounts import erasure, export, signals
from lobby.accounts.models import User
from lobby.inbox import receivers

# Links that are left out on purpose, and why.
NOT_DOWNLOADED = {
    "account.EmailAddress.user": "allauth's copy of the account's address",
    "accounts.Block.blocked": "who blocks a player is that person's secret",
    "accounts.Cooldown.asked": "another player's wait",
    "accounts.User_groups.user": "a role that the site gives",
    "accounts.User_user_permissions.user": "a role that the site gives",
    "admin.LogEntry.user": "the site's record of what its admins did to others",
    "chat.Mute.muted": "who mutes a player is that person's secret",
    "inbox.Notice.sender": "another player's inbox",
    "leaderboards.Total.user": "sums of the results, which are in it",
    "tables.Presence.user_id": "an open connection",
}
NOT_DELETED = {
    "admin.LogEntry.user": "it stays, under the emptied account",
    "tables.Presence.user_id": "it goes when the socket closes",
    "taler.Wallet.user": "the ledger stays whole, under the emptied account",
    "tournaments.Correction.by": "it stays in the tournament's history, under the emptied account",
}


def links():
    for model in apps.get_models(include_auto_created=True):
        for field in model._meta.concrete_fields:
            if field.related_model is User or field.column.endswith("user_id"):
                yield f"{model._meta.label}.{field.name}", model._meta.db_table, field.column


def overlooked_by(action, user):
    """The links by which no statement of this action looks rows up."""
    with CaptureQueriesContext(connection) as run:
        action(user)
    conditions = "\n".join(query["sql"].partition(" WHERE ")[2] for query in run)
    return {
        name
        for name, table, column in links()
        if not re.search(rf'"{table}"\."{column}" (= |IN \(){user.pk}\b', conditions)
    }


@pytest.mark.parametrize(
    ("action", "signal", "on_purpose"),
    [(export.data_of, "exporting", NOT_DOWNLOADED), (erasure.erase, "deleting", NOT_DELETED)],
    ids=["download", "deletion"],
)
def test_no_link_is_overlooked(ada, action, signal, on_purpose):
    advice = f"Filter by it in a receiver of `{signal}`, or list it in this file with the reason."
    assert overlooked_by(action, ada) - on_purpose.keys() == set(), advice


def test_a_forgotten_receiver_would_be_found(ada):
    signals.exporting.disconnect(receivers.export_inbox)
    try:
        assert "inbox.Notice.user" in overlooked_by(export.data_of, ada)
    finally:
        signals.exporting.connect(receivers.export_inbox)


def test_every_exception_names_a_link(ada):
    assert {*NOT_DOWNLOADED, *NOT_DELETED} <= {name for name, _table, _column in links()}
