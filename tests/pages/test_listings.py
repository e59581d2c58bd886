import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.accounts.models import User
from lobby.tables.actions import presence
from lobby.tables.models import Table
from tests.accounts.helpers import account, table_of

PAGES = ["/", "/tiny/", "/tiny/tables/", "/online/", "/awaiting/"]


def listed(page, section):
    """The ids of the tables in a section of the hall."""
    found = re.search(rf'id="{section}-tables".*?</section>', page.text, re.DOTALL)
    return re.findall(r'id="to-(\w+)"', found[0]) if found else []


def copy(table, count):
    """More tables like this one, each with a host of its own who is online."""
    first = User.objects.count()
    names = [f"Host {first + n}" for n in range(count)]
    hosts = User.objects.bulk_create(User(username=n, last_seen=table.created_at) for n in names)
    copies = []
    for host in hosts:
        clone = Table.objects.get(pk=table.pk)
        clone.id, clone.host_id = f"copy{host.pk:06}", host.pk
        clone.seats[0].user, clone.seats[0].name = host.pk, host.username
        copies.append(clone)
    Table.objects.bulk_create(copies)


def test_with_500_open_tables_the_lobby_runs_as_many_queries_as_with_5(client, ada):
    def queries():
        counts = {}
        for reader, who in ((client, "Ada"), (Client(), "a visitor")):
            for path in PAGES:
                reader.get(path)  # a first visit also notes that it happened
                with CaptureQueriesContext(connection) as captured:
                    assert reader.get(path).status_code == 200
                counts[who, path] = len(captured)
        return counts

    bob, cleo = account("Bob"), account("Cleo")
    waiting, running = table_of(bob), table_of(bob, cleo, start=True)
    copy(waiting, 4)
    client.post("/tiny/play/")
    few = queries()
    copy(waiting, 495)
    copy(running, 20)
    for _ in range(4):
        table_of(ada, cleo, start=True)
    assert queries() == few
    assert 'Open tables <span class="chip">500</span>' in client.get("/tiny/").text


def test_each_table_stands_in_one_list_and_unlisted_ones_in_none(client, ada):
    bob, cleo = account("Bob"), account("Cleo")
    mine, waiting = table_of(ada, listed=False), table_of(bob)
    running = table_of(bob, cleo, start=True)
    shared = table_of(bob, ada, start=True)
    hidden = [table_of(cleo, listed=False), table_of(cleo, game="orbit")]
    page = client.get("/tiny/")
    assert set(listed(page, "my")) == {mine.id, shared.id}
    assert (listed(page, "open"), listed(page, "running")) == ([waiting.id], [running.id])
    assert not [table for table in hidden if table.id in page.text]
    assert waiting.secret not in page.text


def test_a_visitor_who_sits_down_from_the_list_is_asked_for_a_name(client):
    table = table_of(account())
    page = client.post(f"/invitations/{table.id}/", {"listed": ""}, follow=True)
    assert list(page.context["form"].fields) == ["name"]


def test_a_list_is_sent_again_only_when_it_has_changed(client):
    poll = re.search(r'hx-get="(/tiny/tables/.+?)"', client.get("/tiny/").text)[1]
    assert client.get(poll).status_code == 204
    table = table_of(account())
    assert listed(client.get(poll), "open") == [table.id]


def test_online_is_whoever_was_just_here_or_sits_at_a_table(client, clock):
    seated, reader, gone = account("Seated"), account("Reader"), account("Gone")
    presence.set_socket(table_of(seated).id, seated.pk, "a process", connected=True)
    for user in (seated, gone, reader):
        clock.advance(300)
        client.force_login(user)
        client.get("/")
    assert re.findall(r'id="person-\d+".*?>(\w+)<', Client().get("/online/").text) == [
        "Reader",
        "Seated",
    ]


@pytest.mark.parametrize("path", ["/orbit/", "/imprint/", "/accounts/", "/nowhere/"])
def test_every_page_links_to_the_tables_that_await_your_move(client, path):
    table = table_of(account("Bob"), account("Cleo"), start=True)
    link = f'href="{table.get_absolute_url()}"'
    for user in User.objects.all():
        client.force_login(user)
        assert (link in client.get(path).text) == (user.pk == table.awaits_id)


def test_a_players_name_stays_text(client):
    # No form lets this name through, but the pages must not count on that.
    host = account('"><img src=x>')
    waiting = table_of(host)
    bob = account("Bob")
    table_of(host, account("Cleo"), start=True)
    table_of(host, bob, start=True)
    pages = [Client().get(waiting.get_absolute_url())]
    for user in (host, bob):
        client.force_login(user)
        pages += [client.get("/tiny/"), client.get("/online/")]
    for page in pages:
        assert "&quot;&gt;&lt;img src=x&gt;" in page.text
        assert "<img src=x" not in page.text
