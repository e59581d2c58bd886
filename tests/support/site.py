"""A real `speedtisch serve` on loopback, with all that its set-up needs."""

import itertools
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from scripts.tools.programs import clean_environment
from tests.support.clock import Clock
from tests.support.player import Player, http
from tests.support.processes import ROOT, Process, free_port
from tests.support.relay import Relay
from tests.support.services import Postgres, Redis

SPEEDTISCH = (sys.executable, "-m", "speedtisch")
PASSWORD = "a long walk to Siena"


class Site:
    """`with Site() as site` starts and removes it. Keywords in capitals set the environment.

    Its database lies on `disk`, if one is given. With `relayed`, its processes reach PostgreSQL
    and Redis through `relays`, which can swallow the traffic. With `like`, a stopped site, it
    begins with a copy of that one's database, which is quicker than migrating.
    """

    def __init__(
        self,
        production=False,
        *,
        webs=1,
        workers=1,
        durable=False,
        program=SPEEDTISCH,
        root=ROOT,
        disk=None,
        relayed=False,
        like=None,
        **variables,
    ):
        self.folder = Path(tempfile.mkdtemp(prefix="speedtisch-site-"))
        self.data = (disk.path if disk else self.folder) / "data"
        self.program = list(program)
        self.root = root  # the checkout whose code `python` runs
        self.clock = Clock(self.folder / "clock")
        self.postgres = self.redis = None
        if production:
            self.postgres = Postgres(durable, disk and disk.path, like and like.postgres)
            self.redis = Redis()
        elif like:
            self.data.mkdir(mode=0o700)
            for file in like.data.glob("*.sqlite3*"):
                shutil.copy(file, self.data)
        self.services = [self.postgres, self.redis] if production else []
        self.environment = {
            **clean_environment(),
            "DJANGO_SETTINGS_MODULE": "tests.settings",
            "SPEEDTISCH_DATA": str(self.data),
            "SPEEDTISCH_CLOCK_FILE": str(self.clock.path),
            "SPEEDTISCH_SHOWING_FACTOR": "0",
            "SPEEDTISCH_RATE_LIMITS": "off",
            "SPEEDTISCH_PUZZLE_GAMES_A_DAY": "0",
            **(
                {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
                if production
                else {}
            ),
            **{name: str(value) for name, value in variables.items()},
        }
        self._options = {"env": self.environment, "cwd": self.folder}
        self.relays = {each: Relay(each.port).__enter__() for each in self.services if relayed}
        ports = [free_port() for _ in range(webs)]
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.url = self.urls[0]
        self.webs = [self._process(f"web-{port}", "serve", "--port", port) for port in ports]
        self.workers = [self._process(f"worker-{n}", "worker") for n in range(workers * production)]
        self._backstage = None
        self._numbers = itertools.count(1)
        self._read = {}

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def start(self):
        """Starts whatever does not run, and waits until the site can take a move."""
        self.start_services()
        first, *others = self.webs + self.workers
        if not first.running:
            first.start()
            first.wait_for(lambda: self.health() is not None)  # it has migrated
        for process in others:
            if not process.running:
                process.start()
        for web, url in zip(self.webs, self.urls, strict=True):
            web.wait_for(lambda url=url: self.health(url) == 200)
        self.wait_for_workers()

    def add_web(self):
        """Starts one more web process, and returns its address."""
        port = free_port()
        self.urls.append(f"http://127.0.0.1:{port}")
        self.webs.append(self._process(f"web-{port}", "serve", "--port", port))
        self.start()
        return self.urls[-1]

    def start_services(self):
        for service in self.services:
            if not (service.process and service.process.running):
                service.start()

    def wait_for_workers(self):
        for worker in self.workers:
            worker.wait_for(lambda worker=worker: "Working on" in worker.output(since_start=True))

    def stop(self):
        for process in self.webs + self.workers:
            process.stop()

    def kill(self):
        for process in self.webs + self.workers:
            process.kill()

    def restart(self):
        self.kill()
        self.start()

    def close(self):
        self.kill()
        if self._backstage:
            self._backstage.kill()
            self._backstage.communicate()
        for service in self.services:
            service.close()
        for relay in self.relays.values():
            relay.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def health(self, url=None):
        """The status of /healthz, or None if nothing answers."""
        try:
            return http.get(f"{url or self.url}/healthz").status_code
        except httpx.TransportError:
            return None

    def manage(self, *arguments, **options):
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, **self._options, **options)

    def python(self, code, **names):
        """Runs code on the site's database, given these names. Returns its `result`, as JSON."""
        if self._backstage is None:
            self._backstage = subprocess.Popen(
                [sys.executable, "-m", "tests.support.backstage"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                env=self.environment,
                cwd=self.root,
            )
        print(json.dumps({"code": code, "names": names}), file=self._backstage.stdin, flush=True)
        answer = json.loads(self._backstage.stdout.readline())
        assert "failure" not in answer, answer["failure"]
        return answer["result"]

    def player(self, name=None, **fields):
        """A new account. `fields` are the user model's, such as `is_staff`."""
        name = name or f"Player{next(self._numbers)}"
        made = self.python("result = new_player(*given)", given=[name, PASSWORD, fields])
        return Player(self.url, name, PASSWORD, **made)

    def news(self):
        """What its processes have printed since the last call."""
        parts = []
        for process in self.webs + self.workers:
            output = process.output()
            parts.append(output[self._read.get(process.log, 0) :])
            self._read[process.log] = len(output)
        return "".join(parts)

    def _process(self, name, *arguments):
        options = dict(self._options)
        if self.relays:
            services = {"DATABASE_URL": self.postgres, "REDIS_URL": self.redis}
            urls = {name: self.relays[it].in_front_of(it.url) for name, it in services.items()}
            options["env"] = self.environment | urls
        return Process([*self.program, *arguments], self.folder / f"{name}.log", **options)
