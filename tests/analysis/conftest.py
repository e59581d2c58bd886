import pytest

from tests.analysis.helpers import Reader


@pytest.fixture
def ada(db):
    return Reader()


@pytest.fixture
def bob(db):
    return Reader()
