"""The key file, the database and backups, on drives and systems that can do less than Linux."""

import os
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection

from scripts.tools.programs import clean_environment
from speedtisch.settings import environment

WITHOUT_PSYCOPG = """
import sys
sys.modules["psycopg"] = None
from speedtisch.cli import main
main()
"""


def refuse(*_):
    raise PermissionError(1, "Operation not permitted")


@pytest.fixture
def key_file(monkeypatch, tmp_path):
    monkeypatch.setattr(environment, "DATA_DIR", tmp_path)
    monkeypatch.setattr(os, "link", refuse)
    return tmp_path / "secret_key"


@pytest.fixture
def embedded(transactional_db):
    if connection.vendor != "sqlite":
        pytest.skip("This is about SQLite.")


def test_all_who_start_together_get_one_private_key_without_hard_links(key_file):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: environment.secret_key(), range(8)))
    assert keys == {key_file.read_text()}
    assert key_file.stat().st_mode & 0o077 == 0


def test_a_key_that_another_process_is_just_writing_is_waited_for(key_file, monkeypatch):
    monkeypatch.setattr(environment, "KEY_WAIT", 30)
    key_file.touch()
    threading.Timer(0.05, key_file.write_text, ["theirs"]).start()
    assert environment.secret_key() == "theirs"


def test_a_key_that_cannot_be_written_leaves_no_empty_file(key_file, monkeypatch):
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(PermissionError):
        environment.secret_key()
    assert not key_file.exists()


def test_sqlite_asks_macos_to_flush_the_disk(embedded):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize("exists", [True, False])
def test_a_backup_renames_nothing_onto_a_folder(embedded, monkeypatch, tmp_path, exists):
    rename, folder = Path.rename, tmp_path / "stick"
    if exists:
        folder.mkdir()
    monkeypatch.setattr(
        Path, "rename", lambda old, new: refuse() if new.exists() else rename(old, new)
    )

    call_command("backup", folder)

    modes = {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}
    assert modes == {"secret_key": 0o600, "speedtisch.sqlite3": 0o600}
    assert (folder / "secret_key").read_text() == environment.secret_key()
    with closing(sqlite3.connect(folder / "speedtisch.sqlite3")) as copy:
        assert copy.execute("SELECT count(*) FROM django_migrations").fetchone()[0] > 0


def test_without_psycopg_sqlite_works_and_postgresql_is_refused_in_one_line(tmp_path):
    def check(**variables):
        variables = {**clean_environment(), "SPEEDTISCH_DATA": str(tmp_path), **variables}
        command = [sys.executable, "-c", WITHOUT_PSYCOPG, "check"]
        return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)

    assert (embedded := check()).returncode == 0, embedded.stderr
    refused = check(DATABASE_URL="postgres:///nothing?host=" + str(tmp_path))
    (line,) = refused.stderr.splitlines()
    assert refused.returncode == 1
    assert "libpq is missing" in line
