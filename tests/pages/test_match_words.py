"""Whoever is about to sit down is told where a table's settings differ from the usual ones."""

from django.utils import translation

from lobby.pages import match_words
from lobby.tables.actions import aborting
from lobby.tables.actions.rematch import rematch
from tests.tables.helpers import people, person, running, waiting

BANK = {"minutes": 15, "increment": 5}
LABELS = ["Bank: 15\u00a0min\u00a0+\u00a05\u00a0s", "The host goes first", "Unrated", "No aids"]
TERMS = ["Each decision adds 5 seconds. Whoever runs out of time loses.", "the field overlay"]


def read(client, path):
    return client.get(path, headers={"Accept-Language": "en"}).text


def pages_about(client, table):
    """The invitation, the waiting room and the hall."""
    invitation = read(client, table.get_absolute_url())
    client.force_login(person())
    return invitation, read(client, table.get_absolute_url()), read(client, "/borgo/")


def test_the_invitation_the_waiting_room_and_the_hall_name_each_setting(client):
    at = waiting(person(), game="borgo", bank=BANK, first="host", rated=False, aids=False)
    invitation, room, hall = pages_about(client, at.table)
    for page in (invitation, room, hall):
        assert [label for label in LABELS if f"{label}</" not in page] == []
    for page in (invitation, room):
        assert [sentence for sentence in TERMS if sentence not in page] == []


def test_a_plain_table_names_none(client):
    invitation, room, _ = pages_about(client, waiting(person(), game="borgo").table)
    assert [text for text in LABELS + TERMS if text in invitation + room] == []


@translation.override("en")
def test_a_rematch_names_its_starter_and_a_game_without_aids_promises_none():
    at = running(*people(2), game="orbit", bank=BANK, aids=False)
    first, second = at.seated
    aborting.abort(at.id)
    assert match_words.labels(rematch(at.id, first)) == [f"{second.username} goes first"]
