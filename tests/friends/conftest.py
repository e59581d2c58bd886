import pytest

from tests.daily.conftest import _noon, ada  # noqa: F401
from tests.tables.helpers import person


@pytest.fixture
def bob(db):
    return person()
