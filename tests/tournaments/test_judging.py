"""Stuck games, corrections, closing and calling off, and the Taler in all of them."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lobby.tables.actions import aborting
from lobby.taler import audit as ledger_audit
from lobby.taler import ledger
from lobby.tournaments.actions import closing, entering, judging, rounds
from lobby.tournaments.models import Correction, Entrant, Tournament
from lobby.tournaments.reading import steps
from tests.tables.helpers import audit, balances, person, refused
from tests.tournaments.helpers import DAY, Cup, begin, table_of, told, users

pytestmark = pytest.mark.django_db


def test_an_ended_or_aborted_game_is_unplayed_until_a_result_is_entered():
    cup = Cup(4, rounds=2)
    cup.next()
    stuck, other = cup.games
    begin(stuck).move()
    with refused("no_result"):
        judging.correct(cup.id, cup.organiser, stuck.id, "Too early", scores=[1, 2])
    judging.end_game(cup.id, cup.organiser, stuck.id)
    aborting.abort(other.table_id)
    with refused("over"):
        judging.end_game(cup.id, cup.organiser, stuck.id)
    assert (set(cup.wins.values()), cup.games[0].end_reason) == ({0}, "organiser")
    rounds.pair(cup.id, cup.organiser)
    judging.correct(cup.id, cup.organiser, stuck.id, " Played on  paper ", scores=[70, 82])
    view, winner = cup.view, users(stuck)[1]
    best = view.standings[0]
    assert (best.entrant.user, best.wins, best.difference, view.draft) == (winner, 1, 12, None)
    assert [(it.reason, it.by) for it in cup.games[0].corrections] == [
        ("Played on paper", cup.organiser)
    ]
    assert told(winner)[-1] == "Your result of round 1 was corrected: Played on paper"


def test_what_a_correction_can_say():
    cup = Cup(2)
    cup.play_all_rounds()
    game = cup.games[0].id
    for said, wins, difference in [
        ({"scores": [5, 5]}, (0.5, 0.5), 0),
        ({"scores": [9, 5], "winners": [0]}, (1, 0), 4),
        ({"scores": [9, 5], "winners": [1]}, (0, 1), 0),
        ({"winners": [0]}, (1, 0), 0),
        ({}, (0, 0), 0),
    ]:
        judging.correct(cup.id, cup.organiser, game, "Why", **said)
        assert (cup.games[0].wins, cup.view.standings[0].difference) == (wins, difference)
    for said in ({"scores": [1]}, {"scores": [1, 10**6]}, {"winners": [2]}, {"winners": [0, 1]}):
        with refused("bad_result"):
            judging.correct(cup.id, cup.organiser, game, "Why", **said)
    with refused("bad_text"):
        judging.correct(cup.id, cup.organiser, game, " ", scores=[1, 2])
    stranger = Cup(0)
    with refused("no_such_game"):
        judging.end_game(stranger.id, stranger.organiser, game)
    assert Correction.objects.count() == 5


def test_a_game_of_the_final_keeps_its_winner_once_the_final_has_gone_on():
    cup = Cup(4, rounds=1, final=4)
    cup.play_all_rounds()
    semi = cup.view.rounds[1].games[0]
    winner = semi.wins.index(1)
    judging.correct(cup.id, cup.organiser, semi.id, "Scores", scores=[3, 3], winners=[winner])
    with refused("final_went_on"):
        judging.correct(cup.id, cup.organiser, semi.id, "Winner", winners=[1 - winner])


def test_an_organiser_who_plays_for_the_pot_does_not_judge_but_an_admin_does():
    cup, admin = Cup(1, fee=10), person(is_staff=True, is_superuser=True)
    entering.join(cup.id, cup.organiser)
    cup.next()
    [game] = cup.games
    powers = steps.powers(cup.view, cup.organiser)
    assert (powers.corrects, powers.calls_off, powers.ends(game)) == (False, False, False)
    with refused("plays_for_the_pot"):
        judging.end_game(cup.id, cup.organiser, game.id)
    cup.play_round()
    with refused("plays_for_the_pot"):
        judging.correct(cup.id, cup.organiser, game.id, "Mine", scores=[1, 2])
    with refused("plays_for_the_pot"):
        closing.call_off(cup.id, cup.organiser)
    assert steps.powers(cup.view, admin).corrects
    judging.correct(cup.id, admin, game.id, "Checked", scores=[1, 2])
    assert Correction.objects.get().by_admin


def test_closing_pays_the_first_three_once_and_returns_the_fee_of_one_who_still_asks():
    cup, late = Cup(6, format="round_robin", fee=25), person()
    cup.next()
    entering.join(cup.id, late)
    cup.play_round()
    cup.play_all_rounds()
    assert balances(*cup.players) == [475] * 6
    cup.next()
    for again in (rounds.advance, closing.close, closing.call_off):
        with refused("over"):
            again(cup.id, cup.organiser)
    with refused("over"):
        judging.correct(cup.id, cup.organiser, cup.games[0].id, "Late")
    assert balances(*cup.players, late) == [550, 520, 505, 475, 475, 475, 500]
    assert ledger_audit.totals()[ledger.tournament(cup.id)] == cup.tournament.pot == 0
    assert cup.tournament.due_at is None
    audit()


def test_results_can_be_corrected_for_a_day_and_then_the_pot_is_paid(clock, wait):
    cup = Cup(2, fee=50)
    cup.play_all_rounds()
    [game] = cup.games
    wait(DAY - 10)
    judging.correct(cup.id, cup.organiser, game.id, "Other way", winners=[game.wins.index(0)])
    clock.advance(11)
    with refused("over"):
        judging.correct(cup.id, cup.organiser, game.id, "Too late")
    wait(0)
    assert (cup.tournament.status, balances(*cup.players)) == ("finished", [450, 550])


def test_calling_off_returns_every_fee_and_closes_tables_that_wait():
    cup = Cup(5, fee=100)
    cup.next()
    under_way, waiting = cup.games
    begin(under_way)
    entering.leave(cup.id, users(under_way)[0])
    closing.call_off(cup.id, cup.organiser)
    assert balances(*cup.players) == [500] * 5
    assert [table_of(it).table.status for it in (under_way, waiting)] == ["running", "aborted"]
    with refused("over"):
        judging.end_game(cup.id, cup.organiser, under_way.id)
    table_of(under_way).play_out()
    assert told(cup.players[0])[-1].startswith("The tournament was called off. Your entry fee")
    audit()


def test_thirty_days_in_which_nothing_happens_call_it_off(wait):
    cup = Cup(2, fee=10)
    wait(29 * DAY)
    entering.join(cup.id, person())
    wait(29 * DAY)
    assert cup.tournament.status == "open"
    wait(DAY + 1)
    assert (cup.tournament.status, balances(*cup.players)) == ("aborted", [500, 500])


def test_moves_keep_it_alive(wait):
    cup = Cup(2, table={"days": 7})
    cup.next()
    for _ in range(5):
        wait(6.5 * DAY)
        table_of(cup.games[0]).move()
    assert cup.tournament.status == "running"


@pytest.mark.parametrize(
    ("is_closed", "model", "planted", "said"),
    [
        (False, Tournament, {"pot": 30}, "holds 30, but the ledger says 20"),
        (False, Entrant, {"paid": 5}, "should be 5, but the ledger says 10"),
        (True, Entrant, {"prize": 20}, "fees and prizes of tournament:"),
        (True, Tournament, {"pot": 1}, "holds 1, but owes 0"),
    ],
)
def test_the_audit_finds_a_planted_mismatch(is_closed, model, planted, said):
    cup, output = Cup(2, fee=10), StringIO()
    cup.play_all_rounds()
    if is_closed:
        cup.next()
    audit()
    model.objects.update(**planted)
    with pytest.raises(CommandError):
        call_command("audit", stdout=output)
    assert said in output.getvalue()


def test_an_organiser_who_plays_for_the_pot_withdraws_no_rival():
    cup = Cup(1, fee=250)
    entering.join(cup.id, cup.organiser)
    cup.next()
    with refused("plays_for_the_pot"):
        entering.withdraw(cup.id, cup.organiser, cup.entrant(cup.players[0]).pk)
