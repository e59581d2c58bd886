import pytest
from django.core.exceptions import ValidationError
from django.templatetags.static import static

from lobby.accounts.models import User
from lobby.contract import games
from lobby.tables.actions import opening
from lobby.tables.core.setup import Setup
from lobby.web import levels
from tests.tiny.plug import Tiny


def computers(user, game, level, players, mode="computer", **settings):
    table = opening.open_table(user, Setup(game, mode, {"players": players}, level, **settings))
    return {seat.name for seat in table.seats if seat.computer}


def test_a_table_seats_the_character_of_its_level_and_then_its_relatives(ada):
    assert computers(ada, "borgo", "easy", 2) == {"Pippo"}
    assert computers(ada, "orbit", "strong", 5) == {"Rigel", "Deneb", "Altair", "Antares"}


def test_a_family_that_runs_out_is_numbered_and_keeps_its_face(ada):
    names = computers(ada, "tiny", "easy", 5)
    assert names == {"Flip", "Flop", "Flip 2", "Flop 2"}
    faces = levels.faces(games()["tiny"])
    assert {faces[name] for name in names} == {static("tiny/faces/easy.svg")}
    assert "Siena" not in faces


def test_a_name_that_was_typed_in_at_one_device_is_not_given_twice(ada):
    assert computers(ada, "borgo", "easy", 3, "local", names=["Pippo", "Ben"]) == {"Poldo"}


def test_a_game_without_a_ladder_keeps_the_lobbys_names(ada, monkeypatch, client):
    monkeypatch.setattr(Tiny, "ladder", None)
    assert computers(ada, "tiny", "easy", 2) == {"Siena"}
    assert client.get("/ladder/tiny/").status_code == 404


@pytest.mark.parametrize("name", ["Pippo", "contessa", "Bleep"])
def test_no_player_can_pass_for_a_character(name):
    with pytest.raises(ValidationError, match="site itself"):
        User.objects.check_name(name)
