import pytest

from lobby.daily import actions
from tests.daily.helpers import set_time
from tests.tables.helpers import person


@pytest.fixture
def reader(db, client, clock):
    set_time(clock, "2031-06-11 12:00+02:00")
    user = person()
    client.force_login(user)
    actions.play(user, "tiny")
    return client


@pytest.mark.parametrize(
    ("zone", "deadline", "noon"),
    [
        ("America/New_York", "Wednesday, 20:00", "06:00"),
        ("Europe/Berlin", "Thursday, 02:00", "12:00"),
        ("", "Thursday, 02:00 CEST", "12:00 CEST"),
        ("../Atlantis", "Thursday, 02:00 CEST", "12:00 CEST"),
    ],
)
def test_times_are_in_the_readers_zone_or_name_the_zone(reader, zone, deadline, noon):
    reader.cookies["zone"] = zone
    day = reader.get("/daily/tiny/").text
    assert f"Counts until {deadline}<" in day
    assert f"when the deal closes: {deadline}." in day
    assert f"{noon}</time>" in reader.get("/taler/").text
    assert f"{noon}</span>" in reader.get("/tiny/tables/").text
    assert f"{noon}</span>" in reader.get("/awaiting/").text


def test_the_readers_zone_moves_neither_the_deal_nor_the_bonus(reader, clock):
    set_time(clock, "2031-06-11 23:00+02:00")
    reader.post("/bonus/")
    reader.cookies["zone"] = "Pacific/Auckland"
    page = reader.get("/daily/tiny/")
    assert str(page.context["day"].deal.day) == "2031-06-11"
    assert 'id="bonus"' not in page.text
