"""The built package, with nothing of the checkout in reach."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from lobby.contract import cores
from tests.support.player import Player, http, play_out
from tests.support.processes import ROOT
from tests.support.site import Site

GAMES = ("borgo", "orbit")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of a source archive, which holds no compiled catalogue."""
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(params=["wheel", "git"])
def source(request):
    """What pip is given. From git it takes the last commit, and builds with our own tools."""
    if request.param == "wheel":
        return request.getfixturevalue("wheel")
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("This is no git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture
def installed(source, tmp_path):
    """The command, in a new venv. That borrows our dependencies, so no network is needed."""
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    # Python follows no .pth file in a folder named this way, so the checkout stays out of reach.
    packages = next(venv.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(str(Path(pytest.__file__).parents[1]))
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin" / "python", "install"]
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, *offline, "--ignore-installed", "--no-compile", source], check=True)
    return venv / "bin" / "speedtisch"


def test_the_wheel_holds_the_product_and_every_catalogue_compiled(wheel):
    files = [Path(name) for name in zipfile.ZipFile(wheel).namelist()]
    tops = {file.parts[0] for file in files if not file.parts[0].endswith(".dist-info")}
    assert tops == {"speedtisch", "lobby", "borgo", "orbit", "leaderboards"}
    sources = {file.with_suffix(".mo") for file in files if file.suffix == ".po"}
    assert sources == {file for file in files if file.suffix == ".mo"}
    assert Path("speedtisch/locale/de/LC_MESSAGES/django.mo") in sources


def test_the_wheel_holds_the_font_and_names_its_licence(wheel):
    archive = zipfile.ZipFile(wheel)
    names = archive.namelist()
    fonts = "lobby/static/site/fonts"
    assert {f"{fonts}/fraunces.woff2", f"{fonts}/OFL.txt"} <= set(names)
    metadata = archive.read(next(name for name in names if name.endswith("/METADATA"))).decode()
    assert "License-Expression: MIT AND OFL-1.1" in metadata
    assert f"License-File: {fonts}/OFL.txt" in metadata


def test_the_wheel_holds_each_games_weights_and_puzzles(wheel):
    names = set(zipfile.ZipFile(wheel).namelist())
    for game in GAMES:
        weights = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(f"{game}/**/*.npz")}
        assert weights
        assert {*weights, f"{game}/puzzles/shipped.jsonl.gz"} <= names


def test_the_installed_site_plays_the_master_serves_puzzles_and_speaks_german(installed):
    with Site(program=[installed], DJANGO_SETTINGS_MODULE="speedtisch.settings") as served:
        token = served.manage("token", "Jörg").stdout.strip()
        player = Player(served.url, "Jörg", password="", id=0, token=token, session="")
        table = play_out(player.open_table("borgo", level="easy"), player)
        assert table["status"] == "finished"

        def in_german(path):
            response = http.get(served.url + path, headers={"Accept-Language": "de"})
            return response.raise_for_status().text

        assert "Anmelden" in in_german("/")
        assert "Gegen Computer" in in_german("/borgo/")
        assert "Legen" in in_german("/catalogue.js?game=borgo")
        for game in GAMES:
            assert "mount" in in_german(f"/static/{game}/table.js")
            serves_its_puzzles(served, game)
            if cores.can_compile():
                the_master_moves(player, game)
        assert served.manage("audit").returncode == 0
        assert "Traceback" not in served.news()


def serves_its_puzzles(served, game):
    printed = served.manage("puzzles", game, check=True).stdout.splitlines()
    page = http.get(f"{served.url}/puzzles/{game}/today/", follow_redirects=True)
    assert page.status_code == 200
    assert page.url.path in {f"/puzzles/{game}/{json.loads(line)['id']}/" for line in printed}


def the_master_moves(player, game):
    table = player.open_table(game, level="master", options={"players": 2})
    assert "master" in [seat["computer"] for seat in table["seats"]]
    own_moves = []

    def choose(now):
        own_moves.append(now["legal"][-1])
        return own_moves[-1]

    def it_has_moved(now):
        return len(player.get(f"tables/{now['id']}/record")["moves"]) > len(own_moves)

    assert play_out(table, player, choose=choose, until=it_has_moved)["status"] == "running"
