import pytest
from django.contrib.admin.models import LogEntry

from lobby.accounts import erasure
from lobby.backoffice.base import address_of, list_address
from lobby.chat import actions as chat
from lobby.chat.models import Line, Report
from tests.backoffice.helpers import action_url, found
from tests.tables.helpers import people, running

pytestmark = pytest.mark.usefixtures("boss")


def reported(writer, reporter):
    at = running(writer, reporter)
    chat.say(at.id, writer.pk, "A rude line")
    chat.report(at.id, reporter.pk, Line.objects.last().pk, "Insults")
    return Report.objects.last()


def test_a_sanction_from_a_report_is_in_the_players_history(client):
    writer, reporter = people(2)
    answer = client.post(action_url(reported(writer, reporter), "silence"), {"hours": 1})
    assert ".." not in client.get(answer.url).text.partition("Silenced until")[2][:60]
    assert "Silenced until" in client.get(address_of(writer).replace("change", "history")).text


def test_a_deleted_accounts_line_is_nowhere_in_the_admin(client):
    writer, reporter = people(2)
    name, report = writer.username, reported(writer, reporter)
    client.post(action_url(report, "ban"), follow=True)
    erasure.erase(writer)
    for path in ("/admin/", list_address(Report), address_of(report)):
        assert "A rude line" not in client.get(path).text
    assert not {"A rude line", name} & set(LogEntry.objects.values_list("object_repr", flat=True))


@pytest.mark.parametrize("is_guest", [False, True])
@pytest.mark.parametrize("gone", [0, 1], ids=["writer", "reporter"])
def test_an_open_report_outlasts_its_people(client, gone, is_guest):
    both = people(2)
    first, second = reported(*both), reported(*both)
    both[gone].is_guest = is_guest
    if is_guest:
        both[gone].wallet.delete()
    name = both[gone].username
    erasure.erase(both[gone])
    assert found(client, Report, handled__exact=0) == [second, first]
    page = client.get(address_of(first)).text
    assert all(part in page for part in ("Insults", "a deleted account", first.table_id))
    assert f">{name}<" not in page
    assert ("A rude line" in page) == ("Ban the writer" in page) == (gone == 1)
    client.post(action_url(first, "handled"))
    assert found(client, Report, handled__exact=0) == [second]
