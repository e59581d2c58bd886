"""Installs and runs the peer, in a database of its own on the site's PostgreSQL."""

import os
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from benchmarks.driver import meters
from tests.support.processes import Process, free_port
from tests.support.services import Postgres

PACKAGES = ("boardgame.io@0.50.2", "bgio-postgres@1.0.16", "sequelize@6.37.8", "pg@8.23.1")


@dataclass(frozen=True)
class Peer:
    url: str
    database_url: str
    process: Process
    postgres: Postgres

    def cpu(self) -> Counter[str]:
        database = meters.cpu_of_postgres(self.postgres, without="postgres")
        return Counter({"server": meters.cpu_seconds(self.process.pid), "PostgreSQL": database})

    def stored_moves(self) -> int:
        with psycopg.connect(self.database_url) as connection:
            rows = connection.execute("""SELECT state -> 'G' -> 'moves' FROM "Games" """)
            return sum(moves for (moves,) in rows)


@contextmanager
def running_peer(postgres: Postgres, installed_in: Path | None = None) -> Iterator[Peer]:
    with tempfile.TemporaryDirectory(prefix="speedtisch-peer-") as scratch:
        folder = installed_in or Path(scratch)
        if not (folder / "node_modules").is_dir():
            _install(folder)
        with psycopg.connect(postgres.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {meters.PEER_DATABASE}")
        database_url = f"{postgres.url.rpartition('/')[0]}/{meters.PEER_DATABASE}"
        port = free_port()
        environment = {
            "PATH": os.environ["PATH"],
            "NODE_ENV": "production",
            "NODE_PATH": str(folder.resolve() / "node_modules"),
            "PEER_DATABASE_URL": database_url,
            "PEER_PORT": str(port),
        }
        command = ["node", Path(__file__).with_name("server.cjs")]
        process = Process(command, Path(scratch, "log"), env=environment, cwd=scratch)
        process.start()
        try:
            process.wait_for(lambda: "Serving." in process.output())
            yield Peer(f"http://127.0.0.1:{port}", database_url, process, postgres)
        finally:
            process.stop()


def _install(folder: Path) -> None:
    quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(["npm", "install", "--prefix", folder, *quietly, *PACKAGES], check=True)
