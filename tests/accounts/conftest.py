import pytest

from tests.accounts.helpers import account


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def ada(client):
    """An account that `client` is logged in with."""
    user = account()
    client.force_login(user)
    return user
