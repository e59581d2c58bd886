import pytest


@pytest.fixture(autouse=True)
def _commits(transactional_db):
    """Tables are unsealed on commit."""
