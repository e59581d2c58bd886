import re

import pytest

from lobby import clock
from lobby.tables.models import Player, Status, Table
from tests.lessons.helpers import answer
from tests.tables.helpers import person

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada(client):
    client.force_login(user := person())
    return user


def button(client, slug="borgo"):
    """What the front page's button says, and the fields that it sends."""
    form = re.search(rf'action="/{slug}/play/">(.*?)</form>', client.get("/").text, re.DOTALL)[1]
    fields = dict(re.findall(r'name="(level|simple)" value="(\w+)"', form))
    return re.search(r"<small[^>]*>(.*?)</small>", form)[1], fields


def play(client, slug="borgo", fields=None):
    fields = button(client, slug)[1] if fields is None else fields
    return Table.objects.get(pk=client.post(f"/{slug}/play/", fields).url.split("/")[2])


def end(table, user, *, won):
    ranks = [1 if (seat.user == user.pk) == won else 2 for seat in table.seats]
    result = {"ranks": ranks, "scores": [0] * len(ranks)}
    ended = {"status": Status.FINISHED, "result": result, "ended_at": clock.now()}
    Table.objects.filter(pk=table.pk).update(**ended)
    Player.objects.filter(table=table).update(playing=False)
    return table


def panel(client, table):
    return client.get(f"/tables/{table.id}/lesson/").text


@pytest.mark.parametrize("fields", [None, {}], ids=["by the button", "with no fields"])
def test_a_newcomers_first_game_is_against_easy_and_without_farmers(client, fields):
    assert button(client)[0] == "Computer, easy · No farmers"
    assert button(client, "orbit")[0] == "Computer, easy"
    table = play(client, fields=fields)
    assert (table.level, table.options["farmers"]) == ("easy", False)


def test_a_win_brings_the_usual_level_in_that_game_alone(client, ada):
    end(play(client), ada, won=False)
    assert button(client)[0] == "Computer, easy · No farmers"
    end(play(client), ada, won=True)
    assert button(client)[0] == "Computer, normal · No farmers"
    assert play(client).level == "normal"
    assert play(client, "orbit").level == "easy"


def test_farmers_come_after_a_first_game_and_their_lesson(client, ada):
    answer(client, "borgo", "farmers")
    assert not end(play(client), ada, won=False).options["farmers"]
    assert button(client)[0] == "Computer, easy"
    assert play(client).options["farmers"]


def test_farmers_come_with_the_fourth_game_at_the_latest(client, ada):
    farmers = [end(play(client), ada, won=False).options["farmers"] for _ in range(4)]
    assert farmers == [False, False, False, True]


def test_whoever_has_played_with_farmers_keeps_them(client, ada):
    end(play(client, fields={"level": "strong"}), ada, won=False)
    assert play(client).options["farmers"]


def test_an_old_button_starts_what_it_says_and_a_bad_one_nothing(client, ada):
    _label, fields = button(client)
    end(play(client), ada, won=True)
    assert play(client, fields=fields).level == "easy"
    assert client.post("/borgo/play/", {"level": "divine"}).status_code == 422


def test_the_end_board_offers_farmers_and_steps_back_after_a_win(client, ada):
    table = play(client)
    assert panel(client, table) == ""
    lost = panel(client, end(table, ada, won=False))
    assert 'data-next-step href="/lessons/borgo/farmers/"' in lost
    won = panel(client, end(play(client), ada, won=True))
    assert "/lessons/borgo/farmers/" in won
    assert "data-next-step" not in won

    answer(client, "borgo", "farmers")
    assert "/lessons/borgo/figures/" in panel(client, table)
    client.force_login(person())
    assert panel(client, table) == ""


def test_the_end_board_leaves_a_regular_in_peace(client, ada):
    tables = [end(play(client, "orbit", {}), ada, won=False) for _ in range(9)]
    assert "/lessons/orbit/luck/" in panel(client, tables[-1])
    assert panel(client, end(play(client, "orbit", {}), ada, won=False)) == ""


def test_a_halls_form_starts_with_a_first_game_until_one_is_played(client, ada):
    def preset():
        form = client.get("/borgo/").text.split('id="computer"')[1].split("</dialog>")[0]
        level = re.search(r'name="level" value="(\w+)" checked', form)[1]
        return level, "checked" in re.search(r'<input[^>]*name="option_farmers"[^>]*>', form)[0]

    assert preset() == ("easy", False)
    end(play(client), ada, won=False)
    assert preset() == ("normal", True)
