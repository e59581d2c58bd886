"""The ways into a game at one device: its page, and the API."""

import pytest

from lobby.accounts import tokens
from lobby.accounts.models import User
from lobby.tables.models import Table
from tests.tables.helpers import At, person

pytestmark = pytest.mark.django_db
MARKUP = '<i>"Ben"'


def test_a_visitor_becomes_a_guest_and_the_names_stay_text_and_are_remembered(client):
    assert "/tiny/local/" in client.get("/tiny/").text
    sent = {"names": ["Oma", "", MARKUP, "", ""], "computers": 1, "level": "easy"}
    response = client.post("/tiny/local/", sent)
    table = Table.objects.get()
    assert response.url == table.get_absolute_url()
    assert User.objects.get().is_guest
    assert sorted(seat.computer or seat.name for seat in table.seats) == [MARKUP, "Oma", "easy"]
    for path in ("/tiny/local/", "/tiny/"):
        page = client.get(path).text
        assert "&lt;i&gt;&quot;Ben&quot;" in page
        assert MARKUP not in page


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({"names": ["Oma", "oma"]}, "the same name"),
        ({"names": ["Oma"]}, "Name 2 to 5 people"),
        ({"names": ["Oma", "Ben", "Cleo"], "computers": 3}, "The table has 5 seats"),
        ({"names": ["Oma", "Ben"], "computers": 9}, "is not on offer"),
    ],
)
def test_a_refusal_says_why_keeps_what_was_typed_and_makes_nothing(client, sent, words):
    response = client.post("/tiny/local/", sent)
    assert response.status_code == 422
    assert words in response.text
    assert 'value="Oma"' in response.text
    assert not Table.objects.exists()
    assert not User.objects.exists()


def test_its_replay_takes_nobody_for_you_and_offers_no_review(client):
    client.post("/tiny/local/", {"names": ["Oma", "Ben"]})
    at = At(Table.objects.get())
    at.play_out()
    path = f"/tables/{at.id}"
    assert client.get(f"{path}/frames/").json()["you"] is None
    offered = client.get(f"{path}/replay/").context["page_data"]["urls"]
    assert {"record", "deal", "review", "play_on"} & set(offered) == {"record", "deal"}
    assert client.post(f"{path}/review/").json()["error"] == "no_review"


def test_in_the_api_you_are_whoever_is_to_move(client):
    headers = {"Authorization": f"Bearer {tokens.issue(person(), 'test')}"}

    def post(path, **body):
        return client.post(f"/api/v1/{path}", body, "application/json", headers=headers)

    opened = post("tables", game="tiny", mode="local", names=["Oma", "Ben", "Cleo"])
    table, movers = opened.json(), []
    assert (opened.status_code, table["mode"], table["practice"]) == (201, "local", True)
    while table["status"] == "running":
        movers.append(table["you"])
        table = post(f"tables/{table['id']}/moves", seq=table["seq"], move=table["legal"][0]).json()
    assert movers == [0, 1, 2] * 4
    assert post("tables", game="tiny", mode="local").json()["error"] == "bad_names"
    assert post("tables", game="tiny", mode="daily", names=["A", "B"]).status_code == 422
