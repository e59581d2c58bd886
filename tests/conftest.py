"""Fixtures for every test. `tests.support.plugin` has already made the environment."""

from contextlib import ExitStack, closing, contextmanager
from functools import cache as cache_result

import pytest
from django.core.cache import cache
from django.db import connection
from django.utils import translation
from hypothesis import settings as hypothesis

from tests.support import migrated, shortcuts
from tests.support.clock import Clock
from tests.support.disk import CannotMount, SmallDisk
from tests.support.logs import crashes
from tests.support.needs import need, unavailable
from tests.support.player import http
from tests.support.plugin import SERVICES, is_on_production
from tests.support.processes import wait_until
from tests.support.site import Site

PRODUCTION_SITE = pytest.StashKey[Site]()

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


@pytest.fixture(scope="session", autouse=True)
def _shortcuts():
    shortcuts.take()


@pytest.fixture(scope="session")
def _migrated_copy(pytestconfig):
    """Where `--sample` keeps its empty database; else None."""
    if pytestconfig.option.sample and not pytestconfig.option.production:
        return migrated.copy_in(pytestconfig.cache.mkdir("migrated"))
    return None


@pytest.fixture(scope="session")
def django_db_keepdb(_migrated_copy):
    database = connection.settings_dict["TEST"]["NAME"]
    return bool(_migrated_copy) and migrated.restore(_migrated_copy, database)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker, django_db_keepdb, _migrated_copy):
    if _migrated_copy and not django_db_keepdb:
        migrated.keep(_migrated_copy, connection.settings_dict["NAME"])
    with django_db_blocker.unblock():
        shortcuts.restore_permissions_from_a_copy()


@pytest.fixture(autouse=True)
def _nothing_left_over(services):
    cache.clear()  # with Redis, this empties the queues too
    translation.deactivate()


@pytest.fixture
def sampled(pytestconfig):
    """Gives all of a long series, such as shared games, but under `--sample` one in eight."""
    return lambda records: records[::8] if pytestconfig.option.sample else records


@pytest.fixture
def clock(settings, tmp_path):
    """`clock.advance(seconds)` moves `lobby.clock` on, in this process."""
    handed_in = Clock(tmp_path / "clock")
    settings.CLOCK_FILE = str(handed_in.path)
    return handed_in


@pytest.fixture(scope="session")
def _embedded_site():
    with Site() as site:
        yield site


@pytest.fixture(scope="session")
def _production_site(pytestconfig):
    need("PostgreSQL", "Redis")
    with Site(production=True) as site:
        pytestconfig.stash[PRODUCTION_SITE] = site
        yield site


@pytest.fixture(autouse=True)
def _production_site_rests(request, pytestconfig):
    """Even idle, it takes a twentieth of a core. The tests that need it run one after another."""
    if PRODUCTION_SITE in pytestconfig.stash and not is_on_production(request.node):
        pytestconfig.stash[PRODUCTION_SITE].kill()


@pytest.fixture
def set_up(pytestconfig):
    """Embedded or production. `@on_both_set_ups` runs a test with each."""
    return "production" if pytestconfig.option.production else "embedded"


@pytest.fixture
def live(request, set_up):
    """The running site that all tests share."""
    site = request.getfixturevalue(f"_{set_up}_site")
    site.start()
    # After an earlier test's restart, clocks stand until jobs run again.
    wait_until(lambda: http.get(f"{site.url}/healthz").json()["jobs"], "jobs to run")
    with _no_traceback(site):
        yield site


@pytest.fixture(scope="session")
def _migrated_site():
    """Gives a stopped site with an empty database, for others to begin like."""
    with ExitStack() as stack:

        @cache_result
        def make(production):
            site = stack.enter_context(closing(Site(production)))
            site.start_services()
            site.manage("migrate", check=True)
            for service in site.services:
                service.stop()
            return site

        yield make


@pytest.fixture
def own_site(set_up, _migrated_site):
    """Starts a site for this test alone; it takes the arguments of `Site`."""
    production = set_up == "production"
    if production:
        need("PostgreSQL", "Redis")
    with ExitStack() as stack:

        def start(**options):
            site = stack.enter_context(Site(production, like=_migrated_site(production), **options))
            stack.enter_context(_no_traceback(site))
            return site

        yield start


@pytest.fixture
def disk():
    """A small disk that a test may fill. Ask for it before `own_site`, so that it outlasts that."""
    with ExitStack() as stack:
        try:
            yield stack.enter_context(SmallDisk())
        except CannotMount as error:
            unavailable(str(error))


@contextmanager
def _no_traceback(site):
    yield
    news = site.news()
    print(news)  # pytest shows this if the test fails
    if found := crashes(news):
        pytest.fail(f"The server logged a traceback:\n{found[0][-6000:]}", pytrace=False)
