"""The faults in which nothing dies. Each also checks what must hold while it lasts."""

import time
from contextlib import ExitStack, contextmanager
from functools import partial

from tests.stack.faults.outages import LONGER_THAN_A_CLOCK
from tests.stack.faults.verdict import RESUMES_AFTER_A_HANG
from tests.support.player import http
from tests.support.processes import frozen, wait_until

# In seconds.
BRIEFLY = 3
LONGER_THAN_A_LOCK_IS_KEPT = 4
HEALTH_ANSWERS_WITHIN = 3
LONGEST_PAUSE_ELSEWHERE = 2.5
SET_BACK_BY = 3600

TRIES_TO_CATCH_A_LOCK = 40
_HOLDS_A_LOCK = """
    SELECT 1 FROM pg_stat_activity WHERE state = 'idle in transaction'
    AND backend_xid IS NOT NULL AND state_change < clock_timestamp() - interval '30 ms'
"""
_LATEST_DEADLINE = """
    from lobby import clock
    from lobby.tables.models import Table
    due = Table.objects.filter(status="running", stopped_at=None).values_list("due_at", flat=True)
    result = max(due, default=0) - clock.seconds()
"""


class Hangs:
    def __init__(self, site, disk, lanes, clock, seconds_to_resume, problems):
        self.site, self.disk, self.lanes, self.clock = site, disk, lanes, clock
        self.seconds_to_resume, self.problems = seconds_to_resume, problems
        self.long = clock + LONGER_THAN_A_CLOCK

    def catalogue(self):
        """Every fault of this set-up, by name. Each is a function of a random source."""
        site = self.site
        if site.redis:
            faults = {
                "freeze a web process": self.freeze_a_web_process,
                "freeze a worker": self.freeze_a_worker,
                "freeze both workers": partial(self.freeze, site.workers, BRIEFLY),
                "freeze PostgreSQL": partial(self.freeze, [site.postgres], BRIEFLY, health=503),
                "freeze Redis": partial(self.freeze, [site.redis], BRIEFLY, health=503),
                "swallow PostgreSQL's connections": partial(self.swallow, site.postgres),
                "swallow Redis's connections": partial(self.swallow, site.redis),
            }
        else:
            faults = {"freeze the server": partial(self.freeze, site.webs, BRIEFLY)}
        faults["freeze the thinking processes"] = self.freeze_the_thinking_processes
        if self.disk:
            faults["fill the disk"] = partial(self.fill_the_disk, BRIEFLY)
        everything = [*site.webs, *site.workers, *site.services]
        return faults | {
            "set the clock back": self.set_the_clock_back,
            "freeze everything for longer than a clock": partial(
                self.freeze, everything, self.long
            ),
        }

    def rare(self):
        site, faults = self.site, {}
        if site.redis:
            faults["freeze PostgreSQL"] = partial(
                self.freeze, [site.postgres], self.long, health=503
            )
        if self.disk:
            faults["fill the disk"] = partial(self.fill_the_disk, self.long)
        return {f"{name} for longer than a clock": fault for name, fault in faults.items()}

    def freeze(self, parts, seconds, rng, health=None):
        with ExitStack() as stack:
            for part in parts:
                stack.enter_context(part.frozen())
            with _lasting(seconds):
                if health:
                    self._check_health(self.site.url, health)

    def freeze_a_web_process(self, rng):
        hanging = rng.randrange(2)
        healthy = self.site.urls[1 - hanging]
        with self._frozen_with_a_lock(self.site.webs[hanging]):
            began = time.monotonic()
            with _lasting(LONGER_THAN_A_LOCK_IS_KEPT):
                self._check_health(healthy, 200)
            self._check_bystanders("a web process", began, [healthy])

    def freeze_a_worker(self, rng):
        with self._frozen_with_a_lock(rng.choice(self.site.workers)):
            began = time.monotonic()
            self._check_that_play_goes_on("a worker")
            self._check_bystanders("a worker", began, self.site.urls)

    def freeze_the_thinking_processes(self, rng):
        """They start when they are first needed, so this may have to wait for one."""
        parents = self.site.workers or self.site.webs
        found = wait_until(lambda: [it for each in parents for it in each.children("spawn_main")])
        with frozen(found):
            self._check_that_play_goes_on("the thinking processes")

    def swallow(self, service, rng):
        """As after a failover: nobody is told, and new connections work."""
        self.site.relays[service].swallow_existing()

    def fill_the_disk(self, seconds, rng):
        with self.disk.full(), _lasting(seconds):
            self._check_health(self.site.url, 503)
        if self.site.postgres:
            # With no room for its log of changes, it restarts or ends.
            process = self.site.postgres.process
            try:
                wait_until(lambda: not process.running or self.site.postgres.answers())
            except TimeoutError as error:
                error.add_note(process.output()[-3000:])
                raise
            self.site.start_services()

    def set_the_clock_back(self, rng):
        self.site.clock.advance(-SET_BACK_BY)
        self._check_that_play_goes_on("the clock")
        if (ahead := self.site.python(_LATEST_DEADLINE)) > SET_BACK_BY / 2:
            self.problems.append(f"after the clock was set back, a table had {ahead:.0f} s to move")

    @contextmanager
    def _frozen_with_a_lock(self, process):
        """Tries to catch it inside a transaction, and takes any moment in the end."""
        with self.site.postgres.connect() as database:
            for tries_left in reversed(range(TRIES_TO_CATCH_A_LOCK)):
                with process.frozen():
                    time.sleep(0.04)
                    if not tries_left or database.execute(_HOLDS_A_LOCK).fetchone():
                        yield
                        return

    def _check_health(self, url, expected):
        began = time.monotonic()
        status, took = http.get(f"{url}/healthz").status_code, time.monotonic() - began
        if status != expected or took > HEALTH_ANSWERS_WITHIN:
            self.problems.append(f"/healthz said {status} after {took:.1f} s, not {expected}")

    def _check_that_play_goes_on(self, part):
        if (seconds := self.seconds_to_resume()) > RESUMES_AFTER_A_HANG:
            self.problems.append(f"play waited {seconds:.1f} s for {part}")

    def _check_bystanders(self, part, since, healthy_urls):
        """The tables that need neither a computer nor the part that hangs."""
        for lane in self.lanes:
            if lane.seats == 2 and set(lane.urls) <= set(healthy_urls):
                pause = lane.longest_pause(since, time.monotonic())
                if pause > LONGEST_PAUSE_ELSEWHERE:
                    self.problems.append(
                        f"while {part} hung, another table stood for {pause:.1f} s"
                    )


@contextmanager
def _lasting(seconds):
    until = time.monotonic() + seconds
    yield
    time.sleep(max(0, until - time.monotonic()))
