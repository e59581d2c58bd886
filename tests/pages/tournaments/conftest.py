import pytest


@pytest.fixture(autouse=True)
def _database(transactional_db):
    """A tournament hears of its games after their commit."""
