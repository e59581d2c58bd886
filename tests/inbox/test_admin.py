"""Admins see notices that could not be delivered."""

import pytest

from lobby.backoffice.base import address_of, list_address
from lobby.inbox import delivery, notices, subscriptions
from lobby.inbox.models import Delivery
from tests.backoffice.helpers import action_url, found, moderator
from tests.inbox.helpers import deliver, tell
from tests.tables.helpers import person


@pytest.fixture
def ada(db, service, clock, client):
    client.force_login(moderator("view_delivery", "change_delivery"))
    user = person()
    subscriptions.subscribe(user.pk, service.subscription("secret"))
    return user


def test_one_that_was_given_up_is_shown_and_can_be_tried_again(ada, service, client):
    service.answers = [403]
    tell(ada)
    assert found(client, Delivery) == []
    deliver()
    assert '"urgent"><b>1</b> Undelivered notices' in client.get("/admin/").text
    [given_up] = found(client, Delivery)
    for path in (list_address(Delivery), address_of(given_up)):
        page = client.get(path).text
        assert all(words in page for words in (ada.username, "answered 403", "Given up"))
        assert "secret" not in page
    client.post(action_url(given_up, "retry"))
    deliver()
    assert (len(service.requests), found(client, Delivery)) == (2, [])


def test_one_that_no_worker_takes_is_shown_too(ada, clock, client):
    tell(ada)
    clock.advance(delivery.STUCK_SECONDS + 1)
    assert len(found(client, Delivery)) == 1


def test_one_that_was_given_up_goes_after_thirty_days(ada, service, clock):
    service.answers = [403]
    tell(ada)
    deliver()
    clock.advance(31 * 86_400)
    notices.remove_old()
    assert (Delivery.objects.count(), notices.unread_count(ada.pk)) == (0, 1)
