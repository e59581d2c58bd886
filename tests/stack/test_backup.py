"""Backup and restore, by the commands of docs/operating.md."""

import shutil
import subprocess
from contextlib import closing
from dataclasses import replace

from tests.support.needs import on_both_set_ups
from tests.support.player import http, play_out
from tests.support.services import Postgres
from tests.support.site import Site

PUSH_KEY = "from lobby.inbox import push; result = push.server_key().private_pem"


def back_up(site, target):
    if site.postgres:
        dump = [Postgres.program("pg_dump"), "--format=custom", "--file", target]
        subprocess.run([*dump, site.postgres.url], check=True)
    else:
        site.manage("backup", target, check=True)


def restore(site, source):
    if site.postgres:
        load = [Postgres.program("pg_restore"), "--no-owner", "--single-transaction", "--dbname"]
        subprocess.run([*load, site.postgres.url, source], check=True)
    else:
        shutil.copytree(source, site.data)


@on_both_set_ups
def test_a_backup_of_a_running_site_plays_on_in_a_new_one(own_site, set_up, tmp_path):
    production = set_up == "production"
    key = {"SPEEDTISCH_SECRET_KEY": "kept by the operator" * 3} if production else {}
    old = own_site(**key)
    ada, bob = old.player(), old.player()
    table = ada.table_for(bob, stake=50)
    saved = play_out(table, ada, bob, until=lambda now: now["seq"] >= table["seq"] + 3)
    push_key = old.python(PUSH_KEY)
    back_up(old, tmp_path / "backup")
    play_out(table, ada, bob)
    old.stop()

    with closing(Site(production, **key)) as new:
        new.start_services()
        restore(new, tmp_path / "backup")
        new.start()
        ada, bob = (replace(player, url=new.url) for player in (ada, bob))
        found = ada.get(f"tables/{table['id']}")
        assert (found["seq"], found["view"]) == (saved["seq"], saved["view"])
        assert ada.get("me")["taler"] == 450
        page = http.get(f"{new.url}/borgo/", headers={"Cookie": f"sessionid={ada.session}"})
        assert ada.name in page.text, "the login has not survived"
        assert play_out(table, ada, bob)["status"] == "finished"
        assert ada.get("me")["taler"] + bob.get("me")["taler"] == 1000
        assert new.python(PUSH_KEY) == push_key
        assert new.manage("audit").returncode == 0


def test_a_backup_overwrites_nothing_and_never_passes_for_whole_when_it_is_not(tmp_path):
    with closing(Site()) as site:
        assert "no site's database" in site.manage("backup", tmp_path / "new").stderr
        (site.data / "speedtisch.sqlite3").write_text("not a database, but long enough" * 9)
        assert "Cannot copy" in site.manage("backup", tmp_path / "new").stderr
        assert list(tmp_path.iterdir()) == []
        assert "is not empty" in site.manage("backup", site.data).stderr
