"""The CPU time and the memory of processes, their children included."""

from collections import Counter
from contextlib import suppress

import psutil

from tests.support.services import Postgres
from tests.support.site import Site

PEER_DATABASE = "peer"


def cpu_of_site(site: Site) -> Counter[str]:
    """Seconds so far, by part."""
    parts = {"server": sum(cpu_seconds(web.pid) for web in site.webs)}
    if site.postgres:
        parts["workers"] = sum(cpu_seconds(worker.pid) for worker in site.workers)
        parts["PostgreSQL"] = cpu_of_postgres(site.postgres, without=PEER_DATABASE)
        parts["Redis"] = cpu_seconds(site.redis.process.pid)
    return Counter(parts)


def cpu_of_postgres(postgres: Postgres, *, without: str) -> float:
    """All of PostgreSQL, but for the processes that serve the other database."""
    total = 0.0
    for process in _family(postgres.process.pid):
        with suppress(psutil.NoSuchProcess):
            # A backend's title is "postgres: USER DATABASE ADDRESS STATE".
            if " ".join(process.cmdline()).split()[2:3] != [without]:
                total += _own_and_reaped(process)
    return total


def cpu_seconds(pid: int) -> float:
    total = 0.0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += _own_and_reaped(process)
    return total


def resident_bytes(site: Site) -> int:
    """Of the web processes and workers. Pages that they share count once for each."""
    programs = site.webs + site.workers
    return sum(each.memory_info().rss for program in programs for each in _family(program.pid))


def _family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def _own_and_reaped(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system + times.children_user + times.children_system
