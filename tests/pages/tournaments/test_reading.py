import csv
from fractions import Fraction

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from lobby.accounts.models import User
from lobby.pages.tournaments import cross_table, parts, spreadsheet, words
from lobby.tables.core import store
from lobby.tables.core.setup import Setup
from lobby.tournaments.actions import closing, entering, judging, rounds
from lobby.tournaments.models import Entrant, Tournament
from lobby.tournaments.reading import overview
from lobby.web.pushed import Reader
from tests.accounts.helpers import account
from tests.pages.tournaments.helpers import founded, games, play_round, text
from tests.tables.helpers import At, people, person, run_what_is_due

VIEWS = ("", "cross-table/", "projector/", "results.csv")


def queries_for(client, organiser, count):
    cup = founded(organiser, rounds=3)
    users = [User(username=f"{count}-{n}", name_key=f"{count}-{n}") for n in range(count)]
    users = User.objects.bulk_create(users)
    Entrant.objects.bulk_create(Entrant(tournament=cup, user=user) for user in users)
    rounds.start(cup.id, organiser)
    client.get("/imprint/")
    counts = []
    for view in VIEWS:
        with CaptureQueriesContext(connection) as made:
            assert users[-1].username in client.get(cup.get_absolute_url() + view).text
        counts.append(len(made))
    return counts


def test_every_view_takes_as_many_queries_for_128_as_for_8(client, ada):
    assert queries_for(client, ada, 128) == queries_for(client, ada, 8)


def test_a_revision_changes_whenever_its_part_does_and_is_shared_only_by_equals(ada):
    bob, cy, dee, eve = people(4)
    cup, users = founded(ada, [bob, cy], rounds=2, fee=10), (ada, bob, cy, dee, eve, None)
    readers = [Reader(user and user.pk, "en", None, tournament=cup.id) for user in users]
    steps = [
        lambda: entering.join(cup.id, dee),
        lambda: rounds.pair(cup.id, ada),
        lambda: rounds.start(cup.id, ada),
        lambda: At(store.fetch(games(cup)[0].table_id)).move(),
        lambda: User.objects.filter(pk=bob.pk).update(username="Robert"),
        lambda: [entering.join(cup.id, eve), play_round(cup), entering.leave(cup.id, cy)],
        lambda: [rounds.start(cup.id, ada), play_round(cup), closing.close(cup.id, ada)],
    ]
    sections = {name: it.part for name, it in parts.SECTIONS.items() if name != "deals"}
    seen = {name: {} for name in sections}
    for step in steps:
        step()
        for name, part in sections.items():
            for reader, user, revision in zip(readers, users, part.revisions(readers), strict=True):
                html = part.render(reader, user)
                assert seen[name].setdefault(revision, html) == html
    assert len(seen["standings"]) == len(steps) - 1  # one for all readers, and none for a move
    assert len(seen["projector"]) == len(steps)
    assert all("Robert" in list(seen[name].values())[-1] for name in ("standings", "cross"))


def test_an_earlier_round_has_a_page_and_the_cross_table_numbers_the_opponents(client, ada):
    cup = founded(ada, people(3), rounds=2)
    rounds.start(cup.id, ada)
    play_round(cup)
    (winner, loser), (resting,) = (game.names for game in games(cup))
    rounds.start(cup.id, ada)
    path = cup.get_absolute_url()
    first = f"{winner} 21 Wins: 1 {loser} 0 Wins: 0 Bye {resting} Wins: 1"
    assert first in text(client.get(f"{path}rounds/1/"))
    assert client.get(f"{path}rounds/2/").url == f"{path}#games"
    assert client.get(f"{path}rounds/3/").status_code == 404
    cross = cross_table.of(overview.of(cup.id))
    numbers = {line.name: str(number) for number, (line, _) in enumerate(cross.rows, start=1)}
    assert {line.name: (cells[0].results, cells[0].against) for line, cells in cross.rows} == {
        winner: (["1"], numbers[loser]),
        loser: (["0"], numbers[winner]),
        resting: (["1"], "Bye"),
    }


def test_the_csv_is_written_for_a_german_spreadsheet(client, ada):
    cup = founded(ada, [account("Jörg"), account("1+1")], rounds=1, name="Große Runde")
    rounds.start(cup.id, ada)
    play_round(cup)
    judging.correct(cup.id, ada, games(cup)[0].id, "Tie", scores=[7, 7])
    path = f"{cup.get_absolute_url()}results.csv"
    german = client.get(path, headers={"Accept-Language": "de"}).content
    assert german.startswith(b"\xef\xbb\xbfPlatz;Name;Siege;")
    assert german.decode().split("\r\n")[1:] == [
        "1;Jörg;0,5;0;0;'1+1;0,5;7",
        "1;'1+1;0,5;0;0;Jörg;0,5;7",
        "",
    ]
    english = client.get(path, headers={"Accept-Language": "en"}).text
    assert list(csv.reader(english.splitlines()))[1][:3] == ["1", "Jörg", "0.5"]


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@x", "\t=1", "007", "1.2", "Mai 5", "WAHR"])
def test_a_name_never_becomes_a_formula_a_number_or_a_date(name):
    assert spreadsheet.text(name) == f"'{name}"


def test_wins_are_written_with_halves_and_the_readers_decimal_sign():
    wins = [Fraction(*it) for it in ((0, 1), (1, 2), (5, 2), (4, 3))]
    with translation.override("de"):
        assert [words.figure(it) for it in wins] == ["0", "½", "2½", "1,33"]


def test_a_trophy_does_not_give_away_a_tournament_by_link_only(client, ada):
    cup = founded(person(), people(2), rounds=1, name="Secret", listed=False)
    rounds.start(cup.id, cup.organiser)
    play_round(cup)
    closing.close(cup.id, cup.organiser)
    winner = games(cup)[0].entrants[0].user
    profile = client.get(f"/players/{winner.pk}/")
    assert "Private tournament" in text(profile)
    assert ("Secret" in profile.text, cup.id in profile.text) == (False, False)
    client.force_login(winner)
    assert cup.id in client.get(f"/players/{winner.pk}/").text


@pytest.mark.parametrize("form", ["swiss", "duplicate"])
def test_a_tournament_goes_on_with_strong_once_its_master_is_turned_off(client, ada, form):
    cup = founded(ada, [ada, person()], Setup("tiny", "people", {"short": True}), form, rounds=1)
    Tournament.objects.update(table={**cup.table, "level": "master"})  # which tiny does not have
    rounds.advance(cup.id, ada)
    run_what_is_due()
    assert store.fetch(rounds.play(cup.id, ada).id).level == "strong"
    assert "Cup" in text(client.get("/tournaments/"))
    assert ("Computer, strong" in text(client.get(cup.get_absolute_url()))) == (form == "duplicate")
