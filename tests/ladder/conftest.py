import pytest

from lobby.contract.ladder import Badge, Character, Ladder
from tests.tables.helpers import person
from tests.tiny.plug import Tiny


def _kept_a_card(story):
    return any(event["seat"] == story.seat for event in story.events("scored", "player"))


def _saw_every_move(story):
    return len(list(story.events("scored", "player", "stand_in", "other"))) == 12


LADDER = Ladder(
    {
        "easy": Character("Flip", "The tosser", "Heads!", relatives=("Flop",)),
        "normal": Character("Hoard", "The keeper", "Mine."),
        "strong": Character("Vault", "The banker", "All mine."),
        "master": Character("Midas", "The king", "Gold."),
    },
    (
        Badge("keeper", "Keeper", "Keep a card.", _kept_a_card),
        Badge("winner", "Winner", "Win.", lambda story: story.is_won and _saw_every_move(story)),
    ),
)


@pytest.fixture(autouse=True)
def _tiny_has_a_ladder(monkeypatch, db):
    monkeypatch.setattr(Tiny, "ladder", LADDER)


@pytest.fixture
def ada(client):
    """An account that `client` is logged in with."""
    user = person()
    client.force_login(user)
    return user
