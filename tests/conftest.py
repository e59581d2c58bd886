"""Fixtures for every test. `tests.support.plugin` has already made the environment."""

from contextlib import ExitStack

import pytest
from django.core.cache import cache
from django.utils import translation
from hypothesis import settings as hypothesis

from tests.support.clock import Clock
from tests.support.needs import need
from tests.support.plugin import SERVICES

hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def services(pytestconfig):
    """The PostgreSQL and Redis of `--production`; nothing on the embedded set-up."""
    if pytestconfig.stash[SERVICES]:
        need("PostgreSQL", "Redis")
    with ExitStack() as stack:
        yield [stack.enter_context(service) for service in pytestconfig.stash[SERVICES]]


@pytest.fixture(scope="session")
def django_db_modify_db_settings(services):
    """Each process has its own folder or server, so its database needs no name of its own."""


@pytest.fixture(autouse=True)
def _nothing_left_over(services):
    cache.clear()  # with Redis, this empties the queues too
    translation.deactivate()


@pytest.fixture
def clock(settings, tmp_path):
    """`clock.advance(seconds)` moves `lobby.clock` on, in this process."""
    handed_in = Clock(tmp_path / "clock")
    settings.CLOCK_FILE = str(handed_in.path)
    return handed_in
