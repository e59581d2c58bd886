"""What cannot work ends the start, with one line that names the cause."""

import gzip
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from scripts.tools.programs import clean_environment
from tests.support.needs import need
from tests.support.processes import PATIENCE
from tests.support.services import Postgres
from tests.support.site import SPEEDTISCH

STORED = Path(__file__).with_name("stored") / "0.1.0.sqlite3.gz"


def refusal(folder, command=("serve", "--port", "0"), **variables):
    environment = {**clean_environment(), "SPEEDTISCH_DATA": str(folder), **variables}
    ended = subprocess.run(
        [*SPEEDTISCH, *command], env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    [line] = ended.stderr.splitlines()
    return line


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "speedtisch.sqlite3"
    path.write_bytes(gzip.decompress(STORED.read_bytes()))
    return path


def test_a_database_from_a_newer_version_is_refused(database):
    with closing(sqlite3.connect(database)) as file, file:
        file.execute(
            "INSERT INTO django_migrations (app, name, applied)"
            " VALUES ('tables', '9999_later', '2030-01-01')"
        )
    assert "from a newer version (it has tables.9999_later)" in refusal(database.parent)


@pytest.mark.parametrize("damage", ["head", "middle", "cut"])
def test_a_damaged_file_is_named_and_left_as_it_is(database, damage):
    whole = database.read_bytes()
    half = len(whole) // 8192 * 4096
    damaged = {
        "head": b"x" * 100 + whole[100:],
        "middle": whole[:half] + b"x" * 8192 + whole[half + 8192 :],
        "cut": whole[:half],
    }[damage]
    database.write_bytes(damaged)
    assert f"{database} is damaged" in refusal(database.parent)
    assert database.read_bytes() == damaged


def test_an_empty_key_file_is_named(tmp_path):
    (tmp_path / "secret_key").write_text("\n")
    assert f"{tmp_path / 'secret_key'} is empty" in refusal(tmp_path)


def test_a_wrong_password_for_postgresql_is_named_but_not_shown(tmp_path):
    need("PostgreSQL")
    with Postgres() as postgres:
        url = postgres.url.replace(postgres.password, "mistyped")
        line = refusal(tmp_path, DATABASE_URL=url)
    assert "password authentication failed" in line
    assert "mistyped" not in line
