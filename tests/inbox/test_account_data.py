"""The download and the deletion of an account cover its inbox."""

import json

from lobby.accounts import actions, erasure
from lobby.inbox import mail_links
from lobby.inbox.models import Delivery, Notice, Preferences, Subscription
from tests.inbox.helpers import subscribe, tell
from tests.tables.helpers import person


def test_the_download_has_notices_settings_and_browsers(service, reader, client):
    bob = person()
    subscribe(client, service.subscription())
    mail_links.confirm(mail_links.confirmation_key(reader), "")
    tell(reader, sender_id=bob.pk)
    actions.rename(bob, "Renamed")
    data = json.loads(client.post("/accounts/download/").content)
    assert [(it["kind"], it["sent_by"]) for it in data["notices"]] == [("your_turn", "Renamed")]
    assert data["notice_settings"]["confirmed_address"] == "ada@example.org"
    assert data["push_subscriptions"][0]["endpoint"] == service.subscription()["endpoint"]


def test_deletion_leaves_only_what_is_other_peoples(service, reader, client):
    bob = person()
    subscribe(client, service.subscription())
    tell(reader)
    tell(bob, sender_id=reader.pk)
    kept = tell(bob)
    erasure.erase(reader)
    assert tell(reader) is None
    assert list(Notice.objects.all()) == [kept]
    assert not any(model.objects.exists() for model in (Delivery, Preferences, Subscription))
