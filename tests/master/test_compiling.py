"""A core of two small files, in a folder of its own."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from lobby import process
from lobby.contract import cores
from lobby.errors import Unavailable
from lobby.jobs import compiling, thinking
from tests.support.processes import wait_until

pytestmark = pytest.mark.skipif(not cores.can_compile(), reason="Numba is not installed")

CALLED = "from lobby.contract.jit import inner\n@inner\ndef number(): return {}\n"
CALLER = """
from lobby.contract.jit import entry
from toy.core.called import number
@entry
def answer(): return number()
def prepare(): print(answer(), "cached" if answer.stats.cache_hits else "compiled")
"""
WAITING = """
import pathlib, time
def prepare():
    while not pathlib.Path(__file__).with_name("go").exists(): time.sleep(0.02)
"""


@pytest.fixture
def source(tmp_path, monkeypatch):
    (folder := tmp_path / "toy" / "core").mkdir(parents=True)
    for package in (folder, folder.parent):
        (package / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("SPEEDTISCH_CACHE", str(tmp_path / "cache"))
    cores.cache_folder.cache_clear()
    yield folder
    cores.cache_folder.cache_clear()
    sys.modules.pop("toy", None)


@pytest.fixture
def game(source, monkeypatch):
    monkeypatch.setattr(process, "current", process.Process())
    thinkers = process.current.part(thinking.Thinkers)
    master = SimpleNamespace(core=cores.Core("toy.core"))
    yield SimpleNamespace(master=master, info=SimpleNamespace(slug="toy"))
    thinkers.close()


def test_machine_code_is_kept_until_a_file_changes_that_is_only_called(source, tmp_path):
    def run():
        code = "from lobby.contract.cores import Core; Core('toy.core').prepare()"
        command = [sys.executable, "-B", "-c", code]
        return subprocess.check_output(command, cwd=tmp_path, text=True, timeout=120).strip()

    (source / "prepare.py").write_text(CALLER)
    (source / "called.py").write_text(CALLED.format(1))
    assert [run(), run()] == ["1 compiled", "1 cached"]
    (source / "called.py").write_text(CALLED.format(2))
    assert run() == "2 compiled"


def test_tables_are_told_while_it_compiles_and_other_thoughts_do_not_wait(source, game):
    (source / "prepare.py").write_text(WAITING)
    assert not compiling.keeps_tables_waiting(game)
    assert not compiling.is_ready_for_a_table(game)
    assert compiling.keeps_tables_waiting(game)
    move = thinking.Thought(os.getpid, "a move", thinking.Rank.MOVE, is_slow=True)
    assert move.answer() != os.getpid()
    (source / "go").touch()
    wait_until(lambda: compiling.is_ready_for_a_table(game), "the compiler")
    assert not compiling.keeps_tables_waiting(game)


def test_a_failure_is_logged_and_told_instead_of_a_wait_without_end(source, game, caplog):
    (source / "prepare.py").write_text("def prepare(): raise ImportError('no LLVM')")
    with pytest.raises(Unavailable, match="could not be started"):
        wait_until(lambda: compiling.is_ready(game), "the failure")
    assert "no LLVM" in caplog.text


def test_a_cache_that_takes_no_files_gives_way_to_the_next(source, tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("a file is in the way")
    monkeypatch.setattr(cores, "user_cache_path", lambda _: tmp_path / "cache" / "user")
    monkeypatch.setenv("SPEEDTISCH_DATA", str(tmp_path / "data"))
    assert cores.cache_folder() == tmp_path / "data" / "cache"
