"""Stores a site of this version: `.venv/bin/python -m tests.stack.stored`, once a release."""

import gzip
import json
import sys
from importlib.metadata import version
from pathlib import Path
from random import Random

from tests.stack.moves import pick
from tests.support.player import play_out, receive
from tests.support.site import Site

expectations = Path(__file__).with_name(f"{version('speedtisch')}.json")
if expectations.exists():
    sys.exit(f"{expectations.name} exists, and a released version's site never changes.")

rng = Random(1)
with Site(DJANGO_SETTINGS_MODULE="speedtisch.settings") as site:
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
        "tables": {},
    }
    for table_id in tables:
        table, record = ada.get(f"tables/{table_id}"), ada.get(f"tables/{table_id}/record")
        facts["tables"][table_id] = {
            **{field: table[field] for field in ("game", "status", "seq", "to_move", "result")},
            "moves": len(record["moves"]),
        }
    site.python("from lobby.accounts.models import ApiToken; ApiToken.objects.all().delete()")
    site.stop()
    site.manage("backup", site.folder / "backup", check=True)
    database = (site.folder / "backup" / "speedtisch.sqlite3").read_bytes()
expectations.with_suffix(".sqlite3.gz").write_bytes(gzip.compress(database, mtime=0))
expectations.write_text(json.dumps(facts, indent=2, ensure_ascii=False) + "\n")
