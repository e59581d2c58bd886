"""Gives pytest an environment of its own, before Django reads its settings from it."""

import gc
import os
import tempfile

import pytest

from scripts.tools.programs import clean_environment
from tests.support.long_tests import is_long
from tests.support.services import Postgres, Redis

SERVICES = pytest.StashKey[tuple]()
SERVER_FIXTURES = {"browser", "live", "own_site", "strict"}


def pytest_addoption(parser):
    parser.addoption(
        "--production",
        action="store_true",
        help="run on a private PostgreSQL and Redis instead of the embedded set-up",
    )
    parser.addoption(
        "--database-only", action="store_true", help="run only the tests that use the test database"
    )
    parser.addoption(
        "--serverless",
        action="store_true",
        help="run only the tests that need no browser or server",
    )
    parser.addoption("--with-servers", action="store_true", help="run only the others")
    parser.addoption("--sample", action="store_true", help="run only part of the long series")
    parser.addoption("--no-long", action="store_true", help="see tests/support/long_tests.py")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    gc.set_threshold(100_000, 20, 50)  # Nearly all that the start allocates stays.
    environment = clean_environment()
    data = tempfile.TemporaryDirectory(prefix="speedtisch-test-")
    early_config.add_cleanup(data.cleanup)
    environment.update(SPEEDTISCH_DATA=data.name, DJANGO_SETTINGS_MODULE="tests.settings")
    early_config.stash[SERVICES] = ()
    if early_config.known_args_namespace.production:
        postgres, redis = early_config.stash[SERVICES] = Postgres(), Redis()
        environment.update(DATABASE_URL=postgres.url, REDIS_URL=redis.url)
    os.environ.clear()
    os.environ.update(environment)


def pytest_sessionstart():
    gc.freeze()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.option.database_only:
        _keep(config, items, _uses_database)
    if config.option.serverless:
        _keep(config, items, _is_serverless)
    if config.option.with_servers:
        _keep(config, items, lambda item: not _is_serverless(item))
    if config.option.no_long:
        _keep(config, items, lambda item: not is_long(item, config.option.production))
    items.sort(key=_place)


def is_on_production(item):
    given = item.callspec.params.get("set_up") if hasattr(item, "callspec") else None
    return given == "production" if given else item.config.option.production


def _place(item):
    """Playwright leaves an event loop running, and Django's ORM refuses to work beside one.

    So the browsers come last. Tests on the shared production site meet in the middle.
    """
    in_browser = "browser" in item.fixturenames
    shares_production = "live" in item.fixturenames and is_on_production(item)
    return in_browser, shares_production != in_browser


def _keep(config, items, is_wanted):
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def _is_serverless(item):
    in_folder = item.path.parent.name in ("stack", "benchmarks")
    starts_one = in_folder and item.path.name != "test_released_names.py"
    return not starts_one and SERVER_FIXTURES.isdisjoint(item.fixturenames)


def _uses_database(item):
    return bool(item.get_closest_marker("django_db")) or "_django_db_helper" in item.fixturenames
