"""Upgrading with games running, and moving from SQLite to PostgreSQL."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.stack.moves import pick
from tests.stack.stored import club
from tests.support.needs import need, on_both_set_ups
from tests.support.player import Player, play_out
from tests.support.site import Site

STORED = Path(__file__).with_name("stored")
VERSIONS = sorted(path.stem for path in STORED.glob("*.json"))
OFF_FOR = 400 * 86_400  # longer than every deadline

LOG_IN = """
    from django.contrib.auth import authenticate
    from django.test import Client
    from lobby.accounts import tokens
    user, client = authenticate(username=name, password=password), Client()
    client.force_login(user)
    session = client.cookies["sessionid"].value
    result = {"id": user.pk, "token": tokens.issue(user, "test"), "session": session}
"""
EVERYTHING = """
    from pprint import saferepr  # it sorts keys, as jsonb does in its own way
    from django.apps import apps
    result = {
        model._meta.label: sorted(map(saferepr, model._base_manager.values_list()))
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed
    }
"""


def unpack(version, folder):
    folder.mkdir()
    database = folder / "speedtisch.sqlite3"
    database.write_bytes(gzip.decompress((STORED / f"{version}.sqlite3.gz").read_bytes()))
    # Outages are measured on the machine's clock, which a test cannot set forward.
    with closing(sqlite3.connect(database)) as stored, stored:
        stored.execute("UPDATE jobs_mark SET at = at - ?", [OFF_FOR])


def move_to_postgresql(version, site):
    with closing(Site(DJANGO_SETTINGS_MODULE="speedtisch.settings")) as old:
        unpack(version, old.data)
        site.start_services()
        site.manage("import_sqlite", old.data, check=True)
        old.manage("migrate", check=True)
        assert site.python(EVERYTHING) == old.python(EVERYTHING)
        assert "holds a site already" in site.manage("import_sqlite", old.data).stderr


@on_both_set_ups
@pytest.mark.parametrize("version", VERSIONS)
def test_a_stored_site_opens_as_it_was_left_and_plays_on(version, set_up):
    facts = json.loads((STORED / f"{version}.json").read_text(encoding="utf-8"))
    if production := set_up == "production":
        need("PostgreSQL", "Redis")
    with closing(Site(production, DJANGO_SETTINGS_MODULE="speedtisch.settings")) as site:
        site.clock.advance(OFF_FOR)
        if production:
            move_to_postgresql(version, site)
        else:
            unpack(version, site.data)
        site.start()
        players = []
        for name, taler in facts["taler"].items():
            players.append(log_in(site, name, facts["password"]))
            assert players[-1].get("me")["taler"] == taler
        for game, rows in facts["leaderboards"].items():
            found = players[0].get(f"leaderboards/{game}?period=all")["rows"]
            assert [(row["name"], row["points"]) for row in found] == [
                (row["name"], row["points"]) for row in rows
            ]
        for table_id, was in facts["tables"].items():
            stands_as_it_was(players[0], table_id, was)

        rng = Random(0)
        for table_id in facts["tables"]:
            ended = play_out({"id": table_id}, *players, choose=lambda now: pick(now, rng))
            assert ended["status"] == "finished"
            assert not any(seat["left"] for seat in ended["seats"])
        assert sum(player.get("me")["taler"] for player in players) == 1000
        if was := facts.get("club"):
            members = [log_in(site, name, facts["password"]) for name in was["taler"]]
            the_club_stands_as_it_was(was, *members)
            the_club_plays_on(site, was, *members)
        assert site.player().id > facts["last_user_id"]
        assert "looks too much like" in site.manage("token", "Ad\u0430").stderr
        assert site.manage("audit").returncode == 0
        assert "Traceback" not in site.news()


def log_in(site, name, password):
    return Player(site.url, name, password, **site.python(LOG_IN, name=name, password=password))


def stands_as_it_was(player, table_id, was):
    found = player.get(f"tables/{table_id}")
    found["moves"] = len(player.get(f"tables/{table_id}/record")["moves"])
    assert was.items() <= found.items()
    page = f"/tables/{table_id}/{'replay/' if was['status'] == 'finished' else ''}"
    assert player.page(page).status_code == 200


def kept(was, found):
    """What `found` has in the places that `was` has. A later version may add fields."""
    if isinstance(was, dict) and isinstance(found, dict):
        return {name: kept(was[name], found[name]) for name in was if name in found}
    if isinstance(was, list) and isinstance(found, list) and len(was) == len(found):
        return list(map(kept, was, found))
    return found


def the_club_stands_as_it_was(was, mia, tom):
    assert {each.name: each.get("me")["taler"] for each in (mia, tom)} == was["taler"]
    for table_id, table in was["tables"].items():
        stands_as_it_was(mia, table_id, table)
    assert kept(was["shown"], club.shown(was["ids"], mia, tom)) == was["shown"]
    ids = was["ids"]
    assert json.dumps(club.LINE) in tom.page(f"/lines/{ids['line']}/").text
    for path in (
        *("/", "/inbox/", "/friends/", "/orbit/", "/ladder/orbit/", "/lessons/borgo/"),
        *(f"/players/{mia.id}/", f"/tournaments/{ids['tournament']}/"),
        *("/puzzles/borgo/", f"/puzzles/borgo/{ids['puzzle']}/"),
    ):
        assert mia.page(path).status_code == 200, path


def the_club_plays_on(site, was, mia, tom):
    club.finish_lesson(site, mia, "borgo")
    assert mia.get("me")["taler"] == was["taler"][mia.name], "a lesson has paid twice"

    rng, ids = Random(0), was["ids"]
    for table_id in was["tables"]:
        ended = play_out({"id": table_id}, mia, tom, choose=lambda now: pick(now, rng))
        assert ended["status"] == "finished"
        assert not any(seat["left"] for seat in ended["seats"])
    closed = mia.post(f"tournaments/{ids['tournament']}/next")
    assert closed["status"] == "finished"
    assert sum(row["wins"] for row in closed["standings"]) == 2
    assert sum(row["prize"] for row in closed["standings"]) == 2 * club.FEE


def test_the_first_versions_site_is_still_kept():
    assert "0.1.0" in VERSIONS
