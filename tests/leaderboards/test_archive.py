import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboards import archive
from lobby.friends import actions as friends
from tests.daily.helpers import finished
from tests.tables.helpers import KEEP, against_computer, people, person, running

pytestmark = pytest.mark.django_db


def ended(at, clock):
    at.play_out()
    clock.advance(60)
    return at.id


def listed(client, player, **filters):
    page = client.get(f"/players/{player.pk}/games/", filters)
    return [entry.table.id for entry in page.context["entries"]]


def test_all_finished_games_are_listed_by_game_and_opponent_and_paged(
    ada, client, clock, monkeypatch
):
    bob, cleo = people(2)
    tables = [running(ada, bob), against_computer(ada), running(ada, cleo, bob)]
    with_bob, alone, with_both = (ended(at, clock) for at in tables)
    ended(running(bob, cleo), clock)
    running(ada, person())
    assert listed(client, ada) == listed(client, ada, game="tiny") == [with_both, alone, with_bob]
    assert listed(client, ada, game="borgo") == []
    assert listed(client, ada, opponent=bob.pk) == [with_both, with_bob]
    assert listed(client, ada, opponent=cleo.pk, game="tiny") == [with_both]
    friends.ask(ada, cleo.pk)
    friends.accept(cleo, ada.pk)
    assert [it.id for it in archive.opponents(ada, ada)] == [cleo.pk, bob.pk]

    counts = []
    for size in (1, 2):
        monkeypatch.setattr(archive, "PAGE_SIZE", size)
        with CaptureQueriesContext(connection) as queries:
            page = client.get(f"/players/{ada.pk}/games/?game=tiny")
        counts.append(len(queries))
    assert counts[0] >= counts[1]
    assert 'href="?game=tiny&amp;page=2"' in page.text
    assert [listed(client, ada, page=page) for page in (2, 3)] == [[with_bob], []]


@pytest.mark.parametrize(
    "query", ["game=chess", "opponent=x", "opponent=0", "opponent=" + "9" * 30, "page=0"]
)
def test_a_filter_that_names_nothing_is_not_found(ada, client, query):
    assert client.get(f"/players/{ada.pk}/games/?{query}").status_code == 404


def test_others_get_no_sealed_deal_no_practice_and_no_link_to_an_unlisted_table(ada, client, clock):
    unlisted = ended(running(ada, person(), listed=False), clock)
    first, practice = (finished(ada, KEEP).id for _ in range(2))
    assert set(listed(client, ada)) == {unlisted, first, practice}
    assert unlisted in client.get(f"/players/{ada.pk}/games/").text
    client.force_login(person())
    assert listed(client, ada) == [unlisted]
    clock.advance(86_400)
    assert listed(client, ada) == [first, unlisted]
    assert "/tables/" not in client.get(f"/players/{ada.pk}/games/").text
    client.logout()
    assert listed(client, ada) == [unlisted]


def test_only_the_owner_downloads_records_which_replay_and_unseal_nothing(
    ada, client, clock, tmp_path, capsys
):
    bob = person()
    together, sealed = running(ada, bob), finished(ada, KEEP)
    clock.advance(60)
    together.play_out()
    path = f"/players/{ada.pk}/games/records/"
    whole = client.post(path).text
    assert together.table.secret in whole
    assert sealed.table.secret not in whole
    (tmp_path / "games.jsonl").write_text(whole)
    call_command("replay", tmp_path / "games.jsonl")
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [it["ranks"] for it in answers] == [
        at.table.result["ranks"] for at in (together, sealed)
    ]
    assert client.post(f"{path}?opponent={bob.pk}").text == whole.splitlines(keepends=True)[0]
    client.force_login(bob)
    assert client.post(path).status_code == 403
