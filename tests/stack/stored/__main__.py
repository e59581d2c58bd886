"""Stores a site of this version: `.venv/bin/python -m tests.stack.stored`, once a release."""

import gzip
import json
import sys
import tomllib
from pathlib import Path
from random import Random

from tests.stack.moves import pick
from tests.stack.stored import club, names
from tests.stack.stored.facts import of_table
from tests.support.player import play_out, receive
from tests.support.processes import ROOT
from tests.support.site import Site

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
expectations = Path(__file__).with_name(f"{project['version']}.json")
if expectations.exists():
    sys.exit(f"{expectations.name} exists, and a released version's site never changes.")

rng = Random(1)
with Site(DJANGO_SETTINGS_MODULE="speedtisch.settings") as site:
    members = club.fill(site)  # first, since the live tables' clocks would run out meanwhile
    players = ada, jorg = site.player("Ada", is_staff=True, is_superuser=True), site.player("Jörg")
    tables = []
    for game in ("borgo", "orbit"):
        for stop in (None, lambda now: now["seq"] > 20 and now["legal"]):
            table = ada.table_for(jorg, game=game, options={"players": 3}, stake=25, level="easy")
            with jorg.socket(table["id"]) as socket:
                socket.send(json.dumps({"t": "act", "id": 1, "do": "say", "text": "Viel Glück!"}))
                receive(socket, "ok")
            play_out(table, *players, choose=lambda now: pick(now, rng), until=stop)
            tables.append(table["id"])
    # The last id goes to a guest who is gone, and must not be given out again.
    guest = site.python("""
        from django.contrib.sessions.models import Session
        from lobby.accounts.models import User
        guest = User.objects.create_user("Gast", is_guest=True)
        result = guest.pk
        guest.delete()
        Session.objects.all().delete()
    """)
    facts = {
        "password": ada.password,
        "last_user_id": guest,
        "taler": {player.name: player.get("me")["taler"] for player in players},
        "leaderboards": {
            game: ada.get(f"leaderboards/{game}?period=all")["rows"] for game in ("borgo", "orbit")
        },
        "tables": {table_id: of_table(ada, table_id) for table_id in tables},
        "club": members,
    }
    site.python("from lobby.accounts.models import ApiToken; ApiToken.objects.all().delete()")
    site.stop()
    site.manage("backup", site.folder / "backup", check=True)
    database = (site.folder / "backup" / "speedtisch.sqlite3").read_bytes()
expectations.with_suffix(".sqlite3.gz").write_bytes(gzip.compress(database, mtime=0))
expectations.write_text(json.dumps(facts, indent=2, ensure_ascii=False) + "\n")
expectations.with_suffix(".names.txt").write_text("\n".join(names.lines()) + "\n")
