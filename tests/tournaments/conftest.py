import pytest

from tests.tournaments.helpers import run_jobs


@pytest.fixture
def wait(clock):
    def advance(seconds):
        clock.advance(seconds)
        run_jobs()

    return advance
