import pytest

from tests.daily.helpers import set_time
from tests.tables.helpers import person


@pytest.fixture(autouse=True)
def _noon(clock):
    """So that no test meets midnight by chance."""
    set_time(clock, "2031-06-11 12:00+02:00")


@pytest.fixture
def ada(db, client):
    """An account that `client` is logged in with."""
    user = person()
    client.force_login(user)
    return user
