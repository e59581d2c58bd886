"""Games from outside: one that is a wheel of its own, and one written against release 0.1.0."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.tools.programs import clean_environment
from tests.support.player import http, play_out
from tests.support.processes import ROOT
from tests.support.site import Site

SETTINGS = """
from speedtisch.settings import *
INSTALLED_APPS = [*INSTALLED_APPS, "tests.tiny"]
"""


@pytest.fixture(scope="module")
def beside(tmp_path_factory):
    """A folder for PYTHONPATH, with the wheel installed, and the released game at its old name."""
    dist, target = tmp_path_factory.mktemp("dist"), tmp_path_factory.mktemp("target")
    source = ROOT / "examples" / "four-in-a-row"
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", dist, source]
    subprocess.run(build, check=True, cwd=dist, timeout=120)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", target]
    subprocess.run([*pip, *dist.glob("*.whl")], check=True, timeout=120)
    shutil.copytree(ROOT / "tests" / "contract" / "released", target / "tests")
    (target / "tests" / "__init__.py").touch()
    (target / "with_released_tiny.py").write_text(SETTINGS)
    return target


@pytest.fixture(scope="module")
def site(beside):
    with Site(PYTHONPATH=beside, DJANGO_SETTINGS_MODULE="with_released_tiny") as running:
        yield running
        assert "Traceback" not in running.news()


def page(player, path):
    return http.get(player.url + path, headers={"Cookie": f"sessionid={player.session}"})


def test_both_pass_the_contract_suite_with_nothing_but_pytest(beside):
    suite = ["--pyargs", "speedtisch.contract_suite", "-k", "four or tiny", "-v"]
    environment = {
        **clean_environment(),
        "PYTHONPATH": os.fspath(beside),
        "DJANGO_SETTINGS_MODULE": "with_released_tiny",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    command = [sys.executable, "-m", "pytest", "-c", os.devnull, "-p", "no:cacheprovider", *suite]
    run = subprocess.run(
        command, cwd=beside, env=environment, capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 0, run.stdout + run.stderr
    for case in ("refused[four-full] PASSED", "[four-alert] PASSED", "refused[tiny-daily0] PASSED"):
        assert case in run.stdout


def test_the_wheels_game_is_found_and_played_with_its_own_levels(site):
    ada, bob = site.player(), site.player()
    assert "Four in a row" in page(ada, "/").text
    assert "Watchful" in page(ada, "/four/").text
    assert "Sees a line of three." in page(ada, "/four/rules/").text
    assert "mount" in page(ada, "/static/four/table.js").text

    table = play_out(ada.open_table("four", level="alert"), ada)
    assert table["status"] == "finished"
    assert {seat["computer"] for seat in table["seats"]} == {None, "alert"}
    assert "Computer, Watchful" in page(ada, f"/tables/{table['id']}/").text

    # Both fill the first free column, so the first seat completes the bottom row.
    duel = play_out(ada.table_for(bob, game="four", clock=None), ada, bob)
    assert duel["result"] == {"ranks": [1, 2], "points": [1, 0]}
    for refused in ({"level": "normal"}, {"options": {"players": 3}}):
        answer = ada.request("POST", "tables", json={"game": "four", "mode": "computer", **refused})
        assert answer.json()["error"] == "bad_setting"
    assert site.manage("audit").returncode == 0


def test_the_lobby_offers_it_no_daily_deal_review_or_sealed_deal(site):
    ada = site.player()
    table = play_out(ada.open_table("four"), ada)["id"]
    hall, replay = page(ada, "/four/").text, page(ada, f"/tables/{table}/replay/").text
    for path in ("/four/", "/leaderboards/"):
        assert "/four/daily/" not in page(ada, path).raise_for_status().text
    assert "is sealed" not in hall
    assert "is sealed" in page(ada, "/borgo/").text
    assert [f'"{url}":' in replay for url in ("play_on", "review", "deal")] == [True, False, False]
    assert page(ada, "/four/daily/").status_code == 404
    refusal = ada.request("POST", "tables", json={"game": "four", "mode": "daily"})
    assert (refusal.status_code, refusal.json()["error"]) == (404, "no_daily_deal")


def test_the_released_game_still_plays_with_its_daily_deal_and_review(site, beside):
    assert "class Tiny:" in (beside / "tests" / "tiny" / "plug.py").read_text()
    ada, bob = site.player(), site.player()
    for mode in ("daily", "computer"):
        table = play_out(ada.open_table("tiny", mode), ada)
        assert table["status"] == "finished"
    assert '"review":' in page(ada, f"/tables/{table['id']}/replay/").text

    # Leaving asks the game what it could not answer when it was written.
    left = ada.table_for(bob, game="tiny")["id"]
    for player in (bob, ada):
        player.post(f"tables/{left}/leave")
    assert ada.get(f"tables/{left}")["status"] != "running"
