import pytest

from tests.borgo.boards import GAME


@pytest.fixture(autouse=True, scope="package")
def _compiled():
    GAME.master.core.prepare()


collect_ignore_glob = [] if GAME.master else ["test_*.py"]
