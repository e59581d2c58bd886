import time
from unittest.mock import patch

import pytest
from django.db import OperationalError, transaction

from lobby import clock
from lobby.accounts import tokens
from lobby.accounts.models import User
from lobby.metrics import tally
from lobby.metrics.models import SocketCount, Total
from lobby.server import metrics_reporting

pytestmark = pytest.mark.django_db

MOVES = 'speedtisch_moves_total{cause="person",game="tiny"}'


@pytest.fixture
def scrape(client):
    tally._unsaved.clear()
    token = tokens.issue(User.objects.create_user("Admin", is_staff=True), "Prometheus")
    return lambda: client.get("/metrics", headers={"Authorization": f"Bearer {token}"}).text


def test_only_admins_read_the_metrics(client):
    ada = User.objects.create_user("Ada")
    bearer = {"Authorization": f"Bearer {tokens.issue(ada, 'test')}"}
    assert client.get("/metrics").status_code == 401
    assert client.get("/metrics", headers={"Authorization": "Bearer no"}).status_code == 401
    assert client.get("/metrics", headers=bearer).status_code == 403
    client.force_login(ada)
    assert client.get("/metrics").status_code == 403
    User.objects.update(is_staff=True)
    assert client.get("/metrics").status_code == 200


def test_a_move_costs_no_query_and_counts_only_if_it_is_committed(
    scrape, django_capture_on_commit_callbacks, django_assert_num_queries
):
    with django_assert_num_queries(0), django_capture_on_commit_callbacks(execute=True):
        tally.note_move("tiny", "person", clock.seconds(), None)
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        tally.note_move("tiny", "person", clock.seconds(), None)
        transaction.set_rollback(True)
    tally.save()
    tally.save()
    assert f"{MOVES} 1.0\n" in scrape()


def test_counts_outlast_a_database_that_is_down(scrape, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        tally.note_move("tiny", "person", clock.seconds(), None)
    with (
        patch.object(Total.objects, "filter", side_effect=OperationalError),
        pytest.raises(OperationalError),
    ):
        tally.save()
    tally.save()
    assert f"{MOVES} 1.0\n" in scrape()


def test_a_dead_process_holds_no_sockets(scrape):
    SocketCount("web alive", 3, time.time()).save()
    SocketCount("web dead", 40, time.time() - metrics_reporting.STALE_AFTER - 1).save()
    assert "speedtisch_sockets 3.0\n" in scrape()
