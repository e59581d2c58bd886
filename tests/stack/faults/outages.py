"""The faults. Each ends when what it took away answers again."""

import time
from functools import partial

from tests.support.processes import wait_until

LONGER_THAN_A_CLOCK = 3  # by so many seconds


def catalogue(site, clock):
    """Every fault of this set-up, by name. Each is a function of a random source."""
    long = clock + LONGER_THAN_A_CLOCK
    if site.redis:
        faults = {
            "kill a web process": lambda rng: _outage(site, [rng.choice(site.webs)], rng.random()),
            "kill a worker": lambda rng: _outage(site, [rng.choice(site.workers)], rng.random()),
            "kill both workers": partial(_briefly, site, site.workers),
            "kill Redis": partial(_briefly, site, [site.redis]),
            "flush Redis": lambda rng: site.redis.flush(),
            "kill PostgreSQL": partial(_briefly, site, [site.postgres]),
        }
    else:
        faults = {
            "kill the server": partial(_briefly, site, site.webs),
            "kill a thinking process": lambda rng: _kill_thinkers(site.webs[0]),
        }
    everything = [*site.services, *site.webs, *site.workers]
    return faults | {
        "stop everything for longer than a clock": lambda rng: _outage(site, everything, long)
    }


def rare(site, clock):
    """Long outages in which people stay connected, so that their clocks do not stop anyway."""
    long = clock + LONGER_THAN_A_CLOCK
    parts = {"PostgreSQL": [site.postgres], "Redis": [site.redis], "both workers": site.workers}
    return {
        f"stop {name} for longer than a clock": lambda rng, down=down: _outage(site, down, long)
        for name, down in parts.items()
        if site.redis
    }


def _kill_thinkers(server):
    """They start when they are first needed, so this may have to wait for one."""
    wait_until(lambda: server.kill_children("spawn_main"), "a thinking process")


def _briefly(site, parts, rng):
    _outage(site, parts, 2 * rng.random())


def _outage(site, parts, seconds):
    for part in reversed(parts):
        part.kill()
    time.sleep(seconds)
    for part in parts:
        part.start()
    for web, url in zip(site.webs, site.urls, strict=True):
        web.wait_for(lambda url=url: site.health(url) is not None)
    site.wait_for_workers()
