"""A private PostgreSQL and a private Redis on loopback, each in a temporary folder."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis

from scripts.tools import programs
from tests.support.processes import Process, free_port


class Service:
    """Its address is known at once; `start` makes its files. `with` starts and removes it."""

    def __init__(self, inside=None):
        self._inside = inside
        self.port = free_port()
        self.password = secrets.token_hex(12)
        self.folder = None
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.close()

    def start(self):
        if self.process is None:
            self.folder = Path(tempfile.mkdtemp(prefix="speedtisch-service-", dir=self._inside))
            self.process = self._create()
        self.process.start()
        self.process.wait_for(self.answers)

    def stop(self):
        self.process.stop()

    def kill(self):
        self.process.kill()

    def frozen(self):
        return self.process.frozen()

    def close(self):
        if self.process:
            self.stop()
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)


class Postgres(Service):
    def __init__(self, durable=False, inside=None, like=None):
        """Only a `durable` one waits for the disk, as an operator's does.

        With `like`, a stopped server, it begins as a copy of that one.
        """
        super().__init__(inside)
        self.durable, self._like = durable, like
        if like:
            self.password = like.password
        self.url = f"postgres://speedtisch:{self.password}@127.0.0.1:{self.port}/postgres"

    @staticmethod
    def program(name):
        return programs.find("PostgreSQL").resolve().with_name(name)

    def answers(self):
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def connect(self):
        return psycopg.connect(self.url, autocommit=True, connect_timeout=10)

    def start(self):
        if self.folder:
            # After kill -9 the old process may linger as a zombie, and seem to hold this lock.
            (self.folder / "data" / "postmaster.pid").unlink(missing_ok=True)
        super().start()

    def _create(self):
        options = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            options.update(user=nobody.pw_uid, group=nobody.pw_gid, extra_groups=[])
        data, password = self.folder / "data", self.folder / "password"
        password.write_text(self.password)
        password.chmod(0o644)
        create = [self.program("initdb"), data, "--username=speedtisch", f"--pwfile={password}"]
        create += ["--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        if self._like:
            create = ["cp", "-a", self._like.folder / "data", data]
        subprocess.run(create, check=True, stdout=subprocess.DEVNULL, **options)
        serve = [self.program("postgres"), "-D", data, "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        if not self.durable:
            serve.append("-F")
        return Process(serve, self.folder / "log", signal.SIGINT, **options)


class Redis(Service):
    def __init__(self):
        super().__init__()
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def answers(self):
        try:
            with self.client() as client:
                return client.ping()
        except redis.RedisError:
            return False

    def client(self):
        return redis.Redis.from_url(self.url, retry=None, socket_timeout=5)

    def flush(self):
        with self.client() as client:
            client.flushall()

    def _create(self):
        serve = [programs.find("Redis"), "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        serve += ["--requirepass", self.password]
        return Process(serve, self.folder / "log", cwd=self.folder)
