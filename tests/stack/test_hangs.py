"""What the fault runs meet only by chance, and the words that people read meanwhile."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from scripts.tools.programs import clean_environment
from tests.support.needs import on_both_set_ups
from tests.support.player import http, receive
from tests.support.processes import wait_until

in_production = pytest.mark.parametrize("set_up", ["production"])

LOCK_TABLE = "SELECT 1 FROM tables_table WHERE id = %s FOR UPDATE"
HAS_PULSED = "from lobby.jobs.models import Mark; result = Mark.objects.filter(pk='pulse').count()"
ON_A_WATCHED_CONNECTION = """
    import time
    from django.db import OperationalError, connection, transaction
    from lobby.database import enforce_deadlines, postgres

    def ask(sql):
        with connection.cursor() as cursor:
            cursor.execute(sql)
            return cursor.fetchone()[0]

    names = "lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout"
    result = {"of a command": [ask(f"SHOW {name}") for name in names]}
    connection.close()
    postgres.SILENCE = 0.5
    enforce_deadlines()
    result["of the site"] = [ask(f"SHOW {name}") for name in names]
    result["a slow query"] = ask("SELECT 'answered' FROM pg_sleep(1.5)")
    try:
        with transaction.atomic():
            ask("SELECT set_config('idle_in_transaction_session_timeout', '50ms', true)")
            time.sleep(0.3)
            ask("SELECT 1")
    except OperationalError:
        result["after hanging in a transaction"] = "out of reach"
"""


def page(site, player, path):
    return http.get(site.url + path, headers={"Cookie": f"sessionid={player.session}"})


@in_production
def test_a_table_that_stays_locked_holds_up_no_other(own_site):
    site = own_site(SPEEDTISCH_DATABASE_THREADS=2)
    ada, bob, cleo = site.player(), site.player(), site.player()
    locked, other = ada.table_for(bob), ada.table_for(cleo)
    with site.postgres.connect() as holder, holder.transaction(), ExitStack() as sockets:
        holder.execute(LOCK_TABLE, [locked["id"]])
        for player in (ada, bob) * 3:
            receive(sockets.enter_context(player.socket(locked["id"])), "hello")
        site.clock.advance(other["clocks"]["clock"] - 5)
        cleo.get(f"tables/{other['id']}")
        site.clock.advance(20)
        wait_until(lambda: cleo.get(f"tables/{other['id']}")["seq"] > other["seq"], "a timeout")
        refusal = ada.request("POST", f"tables/{locked['id']}/leave", json={})
        assert (refusal.status_code, "too busy" in refusal.text) == (503, True)
        wait_until(lambda: site.health() == 200)
    with site.postgres.connect() as holder, holder.transaction():
        holder.execute("LOCK TABLE tables_row IN SHARE MODE")
        assert site.health() == 503

    assert site.python(ON_A_WATCHED_CONNECTION) == {
        "of a command": ["0", "0", "0"],
        "of the site": ["3500ms", "1min", "3s"],
        "a slow query": "answered",
        "after hanging in a transaction": "out of reach",
    }


@in_production
def test_messages_cross_again_after_rediss_connections_were_swallowed(own_site):
    site = own_site(relayed=True)
    ada = site.player()
    table = ada.open_table()

    def subscribers():
        with site.redis.client() as redis:
            return redis.pubsub_numsub(f"speedtisch__group__{table['id']}")[0][1]

    with ada.socket(table["id"]):
        wait_until(subscribers)
        site.relays[site.redis].swallow_existing()
        wait_until(lambda: subscribers() == 2, "a new subscription beside the swallowed one")
    site.postgres.kill()
    front = page(site, ada, "/")
    assert (front.status_code, "cannot reach its database" in front.text) == (503, True)


@on_both_set_ups
def test_on_a_full_disk_pages_can_be_read_and_players_are_told(disk, own_site):
    site = own_site(disk=disk, SPEEDTISCH_MAX_TABLES=1000)
    ada = site.player()
    table = ada.open_table("borgo")
    path = f"tables/{table['id']}"
    readable = ["/", "/borgo/", "/borgo/rules/", f"/tables/{table['id']}/", "/accounts/"]
    assert [page(site, ada, each).status_code for each in readable] == [200] * len(readable)

    def open_until_refused():
        response = ada.request("POST", "tables", json={"game": "borgo", "mode": "computer"})
        return response.status_code == 503 and response.json()["message"]

    wait_until(lambda: site.python(HAS_PULSED), "the first pulse")
    with disk.full():
        assert http.get(f"{site.url}/healthz").json().items() >= {("disk", False)}
        assert site.health() == 503
        assert "disk is full" in wait_until(open_until_refused, pause=0)
        site.clock.advance(120)  # so that a visit is due to be noted
        assert [page(site, ada, each).status_code for each in readable] == [200] * len(readable)
        assert ada.get(path)["status"] == "running"
        wait_until(lambda: not http.get(f"{site.url}/healthz").json()["jobs"], "clocks to stand")
    wait_until(lambda: site.health() == 200)


@pytest.mark.parametrize(("query", "seconds"), [("", 3), ("?connect_timeout=20", 20)])
def test_a_connect_timeout_in_the_url_is_kept(tmp_path, query, seconds):
    code = "from speedtisch.settings import DATABASES as d; print(d['default']['OPTIONS'])"
    url = f"postgres://nobody@127.0.0.1/unused{query}"
    variables = {**clean_environment(), "SPEEDTISCH_DATA": str(tmp_path), "DATABASE_URL": url}
    printed = subprocess.check_output([sys.executable, "-c", code], env=variables, text=True)
    assert f"'connect_timeout': {seconds}," in printed
