"""The admin in a browser, under the site's content security policy."""

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from lobby.jobs import queue
from tests.support.browser import assert_accessible
from tests.support.player import receive


def do(page, deed):
    page.get_by_role("link", name=deed, exact=True).click()
    page.get_by_role("button", name=deed, exact=True).click()


def test_an_admin_finds_a_table_aborts_it_and_bans_a_player(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, stake=100)
    page = visit("/admin/", live.player(is_staff=True, is_superuser=True))
    assert_accessible(page)
    page.get_by_role("link", name="Running tables").click()
    page.locator("#searchbar").fill(bob.name)
    page.keyboard.press("Enter")
    page.wait_for_url("**q=*")
    assert_accessible(page)
    page.get_by_role("link", name=table["id"]).click()
    do(page, "Abort the table")
    expect(page.locator(".messagelist")).to_contain_text("The table is aborted")
    assert_accessible(page)
    assert [player.get("me")["taler"] for player in (ada, bob)] == [500, 500]

    with bob.socket(table["id"]) as socket:
        page.get_by_role("link", name=bob.name).click()
        do(page, "Ban")
        with pytest.raises(ConnectionClosed):
            receive(socket, "a message that never comes")
    assert bob.request("GET", "me").status_code == 401


@pytest.mark.parametrize("set_up", ["production"])
def test_the_queues_show_their_worker(own_site, visit):
    site = own_site()  # The shared one is killed between tests, and RQ lists dead workers a while.
    page = visit("/admin/", site.player(is_staff=True, is_superuser=True))
    page.get_by_role("link", name="Waiting jobs").click()
    expect(page.locator("#content tbody tr")).to_contain_text(["moves", "reviews", "timeouts"])
    for path in ("queues/0/", "queues/0/failed/", "queues/0/empty/", "workers/0/"):
        assert page.goto(f"/admin/django_rq/dashboard/{path}").ok
    # Each thread of a worker is one of RQ's workers, and RQ sorts the queues by name.
    expect(page.locator("#content tbody tr")).to_have_count(queue.THREADS[min(queue.THREADS)])
