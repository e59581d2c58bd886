from io import StringIO

import pytest
from django.core.management import call_command

from lobby.puzzles import daily, stock
from lobby.records.puzzles.format import read
from tests.daily.helpers import set_time
from tests.puzzles.helpers import COUNT, TINY, ship
from tests.records.conftest import run  # noqa: F401
from tests.tables.helpers import person
from tests.tiny.master import TinyMaster
from tests.tiny.plug import Tiny
from tests.tiny.puzzles import TinyPuzzles


@pytest.fixture(autouse=True)
def _noon(clock):
    set_time(clock, "2031-06-11 12:00+02:00")


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """A set for the tiny game, from the command."""
    file = tmp_path_factory.mktemp("puzzles") / "tiny.jsonl.gz"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Tiny, "master", TinyMaster())
        patch.setattr(Tiny, "puzzles", TinyPuzzles(file))
        call_command("make_puzzles", "tiny", count=COUNT, stdout=StringIO())
    return read(file)


@pytest.fixture
def shipped(db, made, monkeypatch, tmp_path):
    """The tiny game ships that set, on a site that has no master."""
    ship(monkeypatch, tmp_path / "first", made)
    return made


@pytest.fixture
def master(monkeypatch):
    monkeypatch.setattr(Tiny, "master", TinyMaster())


@pytest.fixture
def todays(shipped):
    return daily.todays(TINY).puzzle


@pytest.fixture
def puzzle(todays):
    """One that is not today's."""
    return stock.offered(TINY).exclude(pk=todays.pk).order_by("pk").first()


@pytest.fixture
def ada(db, client):
    user = person()
    client.force_login(user)
    return user
