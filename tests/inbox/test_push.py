"""A push arrives sealed and signed, and a service that fails loses nothing."""

import pytest
from django.db import connection

from lobby.inbox import delivery, notices, preferences, push, subscriptions
from lobby.inbox.models import Channel, Delivery, Kind, Subscription
from lobby.jobs import queue
from tests.inbox.helpers import deliver, tell
from tests.tables.helpers import person, refused

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada(service, clock):
    user = person()
    subscriptions.subscribe(user.pk, service.subscription())
    return user


def opened(service):
    return service.opened(push.server_key().for_browsers)


def test_a_push_opens_with_the_browsers_key_in_its_owners_language(service, ada):
    preferences.note_locale(ada.pk, "de")
    notice = tell(ada, '<b>"Zoë"\r\nX: 1')
    deliver()
    expected = {"title": '<b>"Zoë"\r\nX: 1', "text": "Einstellungen", "path": "/one/", "tag": "one"}
    assert opened(service) == [{**expected, "read": f"/inbox/{notice.pk}/"}]
    assert "X" not in service.requests[0][1]
    assert not Delivery.objects.exists()


def test_the_longest_words_fit_into_a_push(service, ada):
    tell(ada, "🎲" * 5000)
    deliver()
    assert len(service.requests[0][2]) <= 4096


def test_pushes_about_one_table_share_a_topic_that_does_not_name_it(service, ada):
    for subject in ("one", "one", "two"):
        tell(ada, subject=subject)
        deliver()
    first, second, other = (headers["topic"] for _, headers, _ in service.requests)
    assert first == second != other
    assert "one" not in first


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_gone_is_dropped(service, ada, status):
    service.answers = [status]
    tell(ada)
    deliver()
    assert (Subscription.objects.count(), Delivery.objects.count()) == (0, 0)
    assert notices.unread_count(ada.pk) == 1


@pytest.mark.parametrize("answer", [429, 500, "hang", "trickle"])
def test_a_failure_is_tried_again_after_a_wait(service, ada, clock, settings, answer):
    settings.PUSH_TIMEOUT = 10 if isinstance(answer, int) else 0.5
    service.answers = [answer]
    tell(ada)
    deliver()
    deliver()
    assert len(service.requests) == Delivery.objects.get().attempts == 1
    settings.PUSH_TIMEOUT = 10
    clock.advance(delivery.WAITS[0])
    deliver()
    assert (len(opened(service)), Delivery.objects.count()) == (2, 0)


def test_the_waits_grow_and_then_it_is_given_up(service, ada, clock):
    service.answers = [(429, {"Retry-After": "100"}), *[503] * 9]
    tell(ada)
    deliver()
    for made, wait in enumerate([100, *delivery.WAITS[1:]], start=1):
        clock.advance(wait - 20)
        deliver()
        assert len(service.requests) == made
        clock.advance(20)
        deliver()
    given_up = Delivery.objects.get()
    assert (given_up.due_at, given_up.error) == (None, "127.0.0.1 answered 503.")


def test_a_redirect_is_not_followed(service, ada):
    service.answers = [(307, {"Location": f"https://{service.host}/elsewhere"})]
    tell(ada)
    deliver()
    assert [path for path, _, _ in service.requests] == ["/phone"]
    assert Delivery.objects.get().due_at is None


def test_a_retry_does_not_replace_a_later_push(service, ada, clock):
    service.answers = [500]
    for title in ("earlier", "later"):
        tell(ada, title)
        deliver()
    clock.advance(3600)
    deliver()
    assert [each["title"] for each in opened(service)] == ["earlier", "later"]


def test_a_fault_of_our_own_counts_as_an_attempt(service, ada):
    notices.send(ada.pk, Kind.YOUR_TURN, "test", subject="without its facts")
    deliver()
    assert list(delivery.undelivered().values_list("attempts", "error")) == [(1, "KeyError")]


def test_a_subscription_that_goes_while_its_notice_is_written_fails_nothing(service, ada):
    tell(ada)
    Delivery.objects.update(subscription_id=Subscription.objects.get().pk + 1)
    connection.check_constraints()
    deliver()
    assert (service.connections, Delivery.objects.count()) == (0, 0)


def test_what_is_read_or_turned_off_does_not_go_out(service, ada):
    preferences.choose(ada.pk, Channel.PUSH, [Kind.YOUR_TURN])
    tell(ada, kind=Kind.REMINDER)
    tell(ada)
    notices.settle("one", [Kind.YOUR_TURN])
    deliver()
    assert (service.connections, notices.unread_count(ada.pk)) == (0, 1)


def test_a_delivery_whose_job_was_lost_is_queued_again_once(service, ada, clock, monkeypatch):
    tell(ada)
    queued = []
    monkeypatch.setattr(queue, "enqueue_once", lambda *job: queued.append(job))
    clock.advance(delivery.LEASE_SECONDS)
    delivery.queue_overdue()
    delivery.queue_overdue()
    [(name, function, pk)] = queued
    queue.import_string(function)(pk)
    assert (name, len(opened(service))) == ("deliveries", 1)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://{host}/phone",
        "https://127.0.0.1/phone",
        "https://user@{host}/phone",
        "https://{host}@127.0.0.1/phone",
        "https://{host}\\@127.0.0.1/phone",
        "https://{host}/two words",
        "https://{host}/phone\r\nX: 1",
    ],
)
def test_an_address_that_is_not_on_the_list_is_refused(service, endpoint):
    given = {**service.subscription(), "endpoint": endpoint.format(host=service.host)}
    with refused("unknown_push_service"):
        subscriptions.subscribe(person().pk, given)
    assert (service.connections, Subscription.objects.count()) == (0, 0)


def test_a_host_that_was_taken_off_the_list_gets_no_connection(service, ada, settings):
    settings.PUSH_HOSTS = []
    tell(ada)
    deliver()
    assert (service.connections, Delivery.objects.get().due_at) == (0, None)


def test_a_pattern_covers_subdomains_and_nothing_that_only_looks_like_one(settings):
    settings.PUSH_HOSTS = [".push.example"]
    hosts = ["web.push.example", "notpush.example", "push.example.test", "web.push.example:8443"]
    hosts += [".push.example", "web..push.example"]
    listed = [host for host in hosts if subscriptions.target_of(f"https://{host}/x")]
    assert listed == ["web.push.example"]


@pytest.mark.parametrize(
    "keys", [None, {}, {"p256dh": "AAAA"}, {"auth": "AAAA"}, {"auth": 7}, {"auth": "ä" * 22}]
)
def test_a_malformed_subscription_is_refused(service, keys):
    given = service.subscription()
    given["keys"] = keys and {**given["keys"], **keys}
    with refused("bad_subscription"):
        subscriptions.subscribe(person().pk, given)


def test_a_browser_that_changes_hands_gets_no_push_of_the_one_before(service, ada):
    tell(ada)
    subscriptions.subscribe(person().pk, service.subscription())
    deliver()
    assert service.connections == 0
