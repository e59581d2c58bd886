"""The lists of tournaments, which keep themselves fresh."""

import html
import re

from lobby.pages.tournaments import listing
from lobby.tournaments.actions import entering
from tests.pages.tournaments.helpers import founded, text
from tests.tables.helpers import person


def poll_of(page, part):
    return html.unescape(re.search(f'hx-get="([^"]+)"[^>]+data-part="{part}"', page.text)[1])


def test_the_lists_and_the_home_page_learn_of_a_tournament_without_a_reload(client, ada):
    pages = {
        "tournaments": "/tournaments/",
        "tournaments-tiny": "/tournaments/?game=tiny",
        "tournaments-borgo": "/tournaments/?game=borgo",
        "home-tournaments": "/",
    }
    polls = {part: poll_of(client.get(path), part) for part, path in pages.items()}
    assert {client.get(poll).status_code for poll in polls.values()} == {204}
    entering.join(founded(person(), name="Easter Cup").id, ada)
    told = {part for part, poll in polls.items() if "Easter Cup" in text(client.get(poll))}
    assert told == {"tournaments", "tournaments-tiny", "home-tournaments"}


def test_the_next_page_keeps_the_game(client, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 1)
    for name in ("Older", "Newer"):
        founded(person(), name=name)
    first = client.get("/tournaments/list/tiny/")
    assert "Older" not in first.text
    assert 'href="?game=tiny&amp;page=2"' in first.text
    assert "Older" in client.get("/tournaments/?game=tiny&page=2").text
