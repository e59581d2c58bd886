import pytest

from tests.tables.helpers import run_what_is_due


@pytest.fixture
def wait(clock):
    def advance(seconds):
        clock.advance(seconds)
        run_what_is_due()

    return advance
