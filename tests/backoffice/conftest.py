import pytest

from tests.daily.conftest import _noon  # noqa: F401
from tests.tables.helpers import person


@pytest.fixture
def boss(db, client):
    """The admin that `client` is logged in as."""
    user = person(is_staff=True, is_superuser=True)
    client.force_login(user)
    return user
