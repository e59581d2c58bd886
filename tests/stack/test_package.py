"""The built package, with nothing of the checkout in reach."""

import site
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.player import Player, http, play_out
from tests.support.processes import ROOT
from tests.support.site import Site


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of a source archive, which holds no compiled catalogue."""
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The command, in a new venv. That borrows our dependencies, so no network is needed."""
    venv = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin" / "python"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel], check=True)
    # Python follows no .pth file in a folder named this way, so the checkout stays out of reach.
    packages = next(venv.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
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


def test_the_installed_command_serves_a_whole_game_and_speaks_german(installed):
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
        for game in ("borgo", "orbit"):
            assert "mount" in in_german(f"/static/{game}/table.js")
        assert served.manage("audit").returncode == 0
        assert "Traceback" not in served.news()
