import json

import pytest

from lobby.accounts import erasure, export
from lobby.analysis.models import Line
from tests.analysis.helpers import FORKED, line
from tests.tables.helpers import running


def test_a_saved_analysis_is_listed_and_opens_for_anyone_with_its_link(ada, bob):
    saved = ada.ask("save", FORKED, name=" <i>Fork</i> ")
    assert "&lt;i&gt;Fork" in ada.client.get("/analysis/tiny/").text
    assert "Fork" not in bob.client.get("/analysis/tiny/").text
    opened = bob.opened(saved["url"])
    assert (opened["tree"]["nodes"], opened["line"]["isYours"]) == (FORKED["nodes"], False)


def test_nobody_else_changes_or_deletes_it(ada, bob):
    saved = ada.ask("save", FORKED, name="Fork")
    assert bob.ask("save", line("1"), name="Mine", line=saved["id"], rev=1)["error"] == "not_yours"
    copy = bob.ask("save", line("1"), name="Mine", line=saved["id"])
    bob.client.post(f"/analysis/tiny/delete/{saved['id']}/")
    assert ada.opened(saved["url"])["tree"]["nodes"] == FORKED["nodes"]
    ada.client.post(f"/analysis/tiny/delete/{saved['id']}/")
    assert bob.client.get(saved["url"]).status_code == 404
    assert bob.opened(copy["url"])["line"]["name"] == "Mine"


def test_a_second_window_does_not_undo_what_the_first_has_saved(ada):
    saved = ada.ask("save", FORKED, name="Fork")
    assert ada.ask("save", line("1"), name="One", line=saved["id"], rev=1)["rev"] == 2
    assert ada.ask("save", line("2"), name="Two", line=saved["id"], rev=1)["error"] == "stale"
    assert list(Line.objects.values_list("name", "moves")) == [("One", 0)]


def test_a_full_list_takes_no_more_but_can_be_changed(ada, settings):
    settings.ANALYSIS_LINES = 1
    saved = ada.ask("save", FORKED, name="Fork")
    assert "can keep 1 saved" in ada.ask("save", FORKED, name="Again")["message"]
    assert ada.ask("save", FORKED, name="Renamed", line=saved["id"], rev=1)["name"] == "Renamed"


def test_a_saved_analysis_has_a_largest_size(ada):
    padded = {**FORKED, "options": {**FORKED["options"], "padding": "x" * 210_000}}
    assert "may take 200 KB" in ada.ask("save", padded, name="Big")["message"]


@pytest.mark.parametrize("name", ["", " ", "a\0b", "x" * 61])
def test_a_name_must_be_one(ada, name):
    assert ada.ask("save", FORKED, name=name)["error"] == "bad_name"


def test_analyses_are_in_the_download_and_go_with_the_account(ada):
    ada.ask("save", FORKED, name="Fork")
    [downloaded] = json.loads(b"".join(export.pieces_of(ada.user)))["analyses"]
    assert (downloaded["name"], downloaded["tree"]["nodes"]) == ("Fork", FORKED["nodes"])
    erasure.erase(ada.user)
    assert not Line.objects.exists()


def test_a_deleted_players_name_goes_from_analyses_of_their_game(ada, bob):
    at = running(ada.user, bob.user)
    at.play_out()
    tree, name = ada.opened(f"/tables/{at.id}/analysis/")["tree"], bob.user.username
    saved = ada.ask("save", tree, name="Ours", table=at.id)
    copy = ada.ask("save", tree, name="Again", line=saved["id"])
    assert name in ada.opened(copy["url"])["tree"]["names"]
    erasure.erase(bob.user)
    assert name not in ada.client.get(saved["url"]).text + ada.client.get(copy["url"]).text


def test_a_link_lets_a_stranger_in_as_a_guest_unless_the_site_is_a_clubs(ada, client, settings):
    link = ada.ask("save", FORKED, name="Fork")["url"] + "?move=1"
    settings.CLUB_CODE = "ours"
    assert client.get(link).url.startswith("/accounts/login/")
    assert client.post(link).status_code == 401
    settings.CLUB_CODE = ""
    assert "Open it as a guest" in client.get(link).text
    assert client.post(link).url == link
    assert client.get(link).context["page_data"]["analysis"]["line"]["name"] == "Fork"
