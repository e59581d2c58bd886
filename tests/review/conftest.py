import pytest

from lobby.jobs import queue
from lobby.review import actions, master_reviews
from tests.tables.helpers import GIVE, against_computer, person, run_what_is_due


@pytest.fixture
def jobs(monkeypatch):
    """What is queued, in slices of one move."""
    queued = []
    monkeypatch.setattr(queue, "enqueue", lambda *job: queued.append(job))
    monkeypatch.setattr(actions, "JOB_SECONDS", 0)
    monkeypatch.setattr(master_reviews, "SLICE_SECONDS", 0)
    return queued


@pytest.fixture
def user():
    return person()


@pytest.fixture
def squandered(user):
    """A finished game in which the person gave every card away."""
    at = against_computer(user)
    while not at.table.is_over:
        at.move(GIVE)
        run_what_is_due()
    return at
