"""Opening a tournament, joining it and withdrawing. A refusal changes nothing."""

from dataclasses import replace

import pytest

from lobby.tables.core import setup
from lobby.taler import actions as taler
from lobby.tournaments.actions import closing, entering, founding, judging, rounds
from lobby.tournaments.core import plans
from lobby.tournaments.models import Entrant, Tournament
from lobby.tournaments.reading import lists
from tests.tables.helpers import audit, balances, person, refused
from tests.tournaments.helpers import Cup, plan, table_of, told, users

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "wrong",
    [
        {"format": "ladder"},
        {"rounds": 13},
        {"rounds": -1},
        {"format": "round_robin", "rounds": 3},
        {"format": "round_robin", "seats": 3},
        {"format": "duplicate", "rounds": 11},
        {"format": "duplicate", "days": 15},
        {"format": "duplicate", "final": 2},
        {"format": "duplicate", "table": {"days": 3}},
        {"days": 3},
        {"final": 3},
        {"final": 2, "seats": 3},
        {"seats": 6},
        {"fee": 251},
        {"fee": -1},
        {"pause": -1},
        {"table": {"stake": 10}},
        {"table": {"first": "host"}},
        {"table": {"days": 3, "bank": {"minutes": 5}}},
    ],
)
def test_impossible_settings_are_refused(wrong):
    with refused("bad_setting"):
        founding.create(person(), plan(**wrong))
    assert not Tournament.objects.exists()


def test_names_and_texts_are_tidied_and_bounded():
    ada = person()
    for wrong in ({"name": " "}, {"name": "x" * 61}, {"name": "a\0"}, {"text": "x" * 1001}):
        with refused("bad_text"):
            founding.create(ada, plan(**wrong))
    made = founding.create(ada, plan(name=" Club\n cup ", text="\nOne\r\n\r\nTwo "))
    assert (made.name, made.text) == ("Club cup", "One\n\nTwo")


def test_the_championship_is_speedborgo_for_two_with_15_minutes_and_a_final_of_eight():
    made = founding.create(person(), replace(plans.championship("Worlds"), listed=False))
    table = setup.draft(Tournament.objects.get().setup)
    assert (table.game, table.size, table.bank_minutes, table.clocks) == ("borgo", 2, 15, {})
    assert (made.format, made.final) == ("swiss", 8)
    assert not lists.listed().exists()


def test_an_account_organises_at_most_five_unfinished_ones_and_a_guest_none():
    ada = person()
    made = [founding.create(ada, plan()) for _ in range(5)]
    with refused("too_many_tournaments"):
        founding.create(ada, plan())
    closing.call_off(made[0].id, ada)
    founding.create(ada, plan())
    assert lists.of_user(ada.pk).count() == 6
    with refused("needs_account"):
        founding.create(person(is_guest=True), plan())


def test_a_fee_is_held_on_joining_and_returned_only_before_round_one():
    cup = Cup(3, fee=25)
    ada, bob, _ = cup.players
    entering.leave(cup.id, ada)
    assert (balances(ada, bob), cup.tournament.pot, cup.entrant(ada)) == ([500, 475], 50, None)
    entering.join(cup.id, ada)
    cup.next()
    entering.leave(cup.id, ada)
    assert (balances(ada), cup.tournament.pot, cup.step_of(ada).code) == ([475], 75, "withdrawn")
    for again in (entering.leave, entering.join):
        with refused("withdrawn"):
            again(cup.id, ada)
    audit()


def test_who_cannot_join(monkeypatch):
    cup, poor = Cup(2, fee=100), person()
    taler.correct(poor, -401, "test", cup.organiser)
    before = cup.tournament.rev
    for code, user in [
        ("joined_already", cup.players[0]),
        ("unaffordable", poor),
        ("no_stakes", person(is_guest=True)),
        ("no_stakes", person(is_bot=True)),
        ("banned", person(is_active=False)),
    ]:
        with refused(code):
            entering.join(cup.id, user)
    monkeypatch.setattr(plans, "MOST_ENTRANTS", 2)
    with refused("full"):
        entering.join(cup.id, person())
    with refused("not_entered"):
        entering.leave(cup.id, poor)
    assert (cup.tournament.rev, cup.tournament.pot, Entrant.objects.count()) == (before, 200, 2)
    assert balances(cup.players[0], poor) == [400, 99]


def test_only_the_organiser_steers():
    cup = Cup(2)
    ada, bob = cup.players
    cup.next()
    entrant, game, before = cup.entrant(bob).pk, cup.games[0].id, cup.tournament.rev
    for action, *arguments in [
        (rounds.pair,),
        (rounds.start,),
        (rounds.advance,),
        (rounds.swap, entrant, entrant),
        (entering.admit, entrant),
        (entering.withdraw, entrant),
        (judging.end_game, game),
        (judging.correct, game, "why"),
        (closing.close,),
        (closing.call_off,),
        (founding.edit,),
    ]:
        with refused("not_organiser"):
            action(cup.id, ada, *arguments)
    assert cup.tournament.rev == before


def test_a_late_entrant_asks_is_admitted_and_has_nothing_for_the_missed_round():
    cup, late, unwanted = Cup(4, rounds=2, fee=10), person(), person()
    cup.next()
    assert cup.step_of(late).code == "ask"
    for user in (late, unwanted):
        entering.join(cup.id, user)
    assert late not in cup.wins
    assert told(cup.organiser)[0] == f"{late} asked to enter late."
    entering.admit(cup.id, cup.organiser, cup.entrant(late).pk)
    entering.withdraw(cup.id, cup.organiser, cup.entrant(unwanted).pk)
    assert told(unwanted) == ["You were not admitted. Your entry fee of 10 Taler was returned."]
    assert (balances(late, unwanted), cup.wins[late]) == ([490, 500], 0)
    cup.play_round()
    cup.next()
    assert any(late in users(game) for game in cup.view.rounds[1].games)
    with refused("closed_to_entry"):
        entering.join(cup.id, unwanted)
    audit()


def test_withdrawing_forfeits_a_table_that_waits_and_only_the_organisers_can_be_undone():
    cup = Cup(4, rounds=2)
    cup.next()
    (ada, bob), (cem, dan) = map(users, cup.games)
    entering.leave(cup.id, ada)
    entering.withdraw(cup.id, cup.organiser, cup.entrant(dan).pk)
    assert [table_of(game).table.status for game in cup.games] == ["aborted", "aborted"]
    assert cup.wins == {ada: 0, bob: 1, cem: 1, dan: 0}
    with refused("not_asking"):
        entering.admit(cup.id, cup.organiser, cup.entrant(ada).pk)
    entering.admit(cup.id, cup.organiser, cup.entrant(dan).pk)
    cup.next()
    assert {user for game in cup.view.rounds[1].games for user in users(game)} == {bob, cem, dan}
