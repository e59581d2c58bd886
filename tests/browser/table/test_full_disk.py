import pytest
from playwright.sync_api import expect

from tests.browser.table.helpers import current, expect_state, in_turn_order, keep, sit
from tests.support.processes import wait_until


@pytest.mark.parametrize("set_up", ["embedded"])
def test_a_move_on_a_full_disk_is_refused_with_the_cause_and_can_be_made_later(
    disk, own_site, visit
):
    site = own_site(disk=disk)
    ada, bob = site.player(), site.player()
    table = ada.table_for(bob)
    first, second = in_turn_order(table, ada, bob)
    page = sit(visit, first, table)
    # Without room that the database has in reserve, the very next move fails.
    site.python(
        "from django.db import connection\n"
        "connection.cursor().execute('PRAGMA wal_checkpoint(TRUNCATE)')"
    )
    with disk.full():
        new_table = {"game": "tiny", "mode": "computer"}
        wait_until(lambda: second.request("POST", "tables", json=new_table).status_code == 503)
        keep(page)
        expect(page.get_by_text("The site's disk is full").first).to_be_visible()
        assert current(first, table)["seq"] == table["seq"]
    keep(page)
    expect_state(page, seq=table["seq"] + 1)
