from datetime import date

import pytest
from django.test import Client

from lobby.accounts import actions as accounts
from lobby.accounts import erasure, export
from lobby.accounts.models import User
from lobby.puzzles import actions, daily, offers, stock
from lobby.puzzles.models import Attempt, Puzzle, Solver
from lobby.puzzles.ratings import FIRST_RATING
from lobby.rewards import earning
from lobby.taler import ledger
from tests.daily.helpers import set_time
from tests.puzzles.helpers import TINY, answer, ask_for_solution
from tests.tables.helpers import GIVE, KEEP, person
from tests.tables.racing import DONE, race


def ratings(user, puzzle):
    return Solver.objects.get(user=user).skill.value, Puzzle.objects.get(pk=puzzle.pk).skill.value


def test_a_right_answer_raises_the_solver_and_lowers_the_puzzle(client, ada, puzzle):
    reply = answer(client, puzzle, KEEP).json()
    solver, rated = ratings(ada, puzzle)
    assert reply["isRight"]
    assert solver > FIRST_RATING
    assert rated < puzzle.skill.value
    assert f"+{solver - FIRST_RATING}" in reply["card"]
    assert "made by the program" in reply["card"]


def test_a_wrong_answer_is_told_what_it_does_and_what_it_costs(client, ada, puzzle):
    reply = answer(client, puzzle, GIVE).json()
    (_, best), (_, worse) = puzzle.verdict.chances
    assert not reply["isRight"]
    assert reply["words"]["text"].startswith("That helps your rival.")
    assert "You give the" in reply["card"]
    assert f"{100 * worse:.0f} in 100, against {100 * best:.0f} for" in reply["words"]["text"]
    assert "keep" not in reply["card"] + reply["words"]["text"]
    assert "Card " not in reply["card"]  # the theme
    assert ratings(ada, puzzle)[0] < FIRST_RATING


def test_only_the_first_answer_rates(client, ada, puzzle):
    answer(client, puzzle, GIVE)
    after_first = ratings(ada, puzzle)
    for move in (GIVE, KEEP, KEEP, GIVE):
        answer(client, puzzle, move)
    assert ratings(ada, puzzle) == after_first
    assert list(Attempt.objects.values_list("was_right", "is_solved")) == [(False, True)]


@pytest.mark.django_db(transaction=True)
def test_answers_in_a_race_pay_and_rate_once(todays, settings):
    user, before = person(), todays.skill
    had = ledger.balance(user.pk)

    def solve():
        actions.answer(user, Puzzle.objects.get(pk=todays.pk), True)

    assert race(*[solve] * 4) == [DONE] * 4
    assert ratings(user, todays)[0] == FIRST_RATING + Attempt.objects.get().change
    assert Puzzle.objects.get(pk=todays.pk).mu < before.mu
    assert ledger.balance(user.pk) == had + settings.PUZZLE_TALER


def test_only_the_puzzle_of_the_day_pays_and_only_once(client, ada, todays, puzzle, settings):
    had = ledger.balance(ada.pk)
    answer(client, puzzle, KEEP)
    answer(client, todays, GIVE)
    assert ledger.balance(ada.pk) == had
    said = [answer(client, todays, KEEP).json()["words"]["text"] for _ in range(2)]
    assert ["Taler" in text for text in said] == [True, False]
    assert ledger.balance(ada.pk) == had + settings.PUZZLE_TALER
    assert offers.offer(TINY, ada).is_done


def test_the_solution_comes_after_an_attempt_and_forfeits_the_taler(client, ada, todays):
    had = ledger.balance(ada.pk)
    assert ask_for_solution(client, todays).status_code == 409
    answer(client, todays, GIVE)
    assert "Taler" in offers.offer(TINY, ada).line
    assert ask_for_solution(client, todays).json()["frame"]["row"]["move"] == KEEP
    assert "Taler" not in offers.day_of(TINY, ada).line
    answer(client, todays, KEEP)
    assert ledger.balance(ada.pk) == had


def test_the_puzzle_changes_at_the_sites_midnight_and_pays_a_little_longer(todays, clock):
    early, late = person(), person()
    set_time(clock, "2031-06-11 23:59+02:00")
    assert daily.todays(TINY).puzzle == todays
    set_time(clock, "2031-06-12 00:01+02:00")
    assert daily.todays(TINY).day == date(2031, 6, 12)
    assert daily.todays(TINY).puzzle != todays
    assert actions.answer(early, todays, True).reward.key == "tiny:2031-06-11"
    assert not offers.offer(TINY, early).is_done
    set_time(clock, "2031-06-12 00:31+02:00")
    assert actions.answer(late, todays, True).reward is None


def test_every_puzzle_has_its_day_before_one_comes_again(shipped, clock):
    seen = []
    for _ in range(len(shipped) + 1):
        seen.append(daily.todays(TINY).puzzle_id)
        clock.advance(86_400)
    assert set(seen[:-1]) == set(stock.offered(TINY).values_list("pk", flat=True))
    assert seen[-1] == seen[0]


@pytest.mark.parametrize("move", ["", "{", "null", "[]", '{"do": "eat"}', "[" * 5000])
def test_what_is_no_move_is_refused_and_makes_no_guest(client, puzzle, move):
    response = client.post(f"{puzzle.get_absolute_url()}answer/", {"move": move})
    assert (response.status_code, bool(response.json()["message"])) == (422, True)
    assert not User.objects.exists()


def test_a_visitor_becomes_a_guest_by_answering_and_keeps_all_on_signing_up(todays, settings):
    client = Client(enforce_csrf_checks=True)
    for path in ("/puzzles/", "/puzzles/tiny/", "/puzzles/tiny/next/", "/puzzles/tiny/today/"):
        page = client.get(path, follow=True)
        assert page.status_code == 200
    assert not User.objects.exists()
    client.defaults["HTTP_X_CSRFTOKEN"] = str(page.context["csrf_token"])
    client.defaults["HTTP_X_CSRFTOKEN"] = answer(client, todays, GIVE).json()["csrf"]
    assert "Sign up" in answer(client, todays, KEEP).json()["words"]["text"]
    guest = User.objects.get(is_guest=True)
    assert earning.waiting(guest) == settings.PUZZLE_TALER
    before = ratings(guest, todays)
    guest.username = "Ada"
    accounts.sign_up(guest)
    assert ratings(guest, todays) == before
    assert ledger.balance(guest.pk) == settings.STARTING_TALER + settings.PUZZLE_TALER


def test_a_club_has_no_guests(client, puzzle, settings):
    settings.CLUB_CODE = "secret"
    assert client.get(puzzle.get_absolute_url()).url.startswith("/accounts/login/")
    assert answer(client, puzzle, KEEP).json()["error"] == "members_only"
    assert "Log in to solve" in client.get("/puzzles/tiny/").text
    assert not User.objects.exists()


def test_answers_are_downloaded_and_go_with_the_account(client, ada, puzzle):
    answer(client, puzzle, KEEP)
    data = export.data_of(ada)
    assert [(row["puzzle"], row["was_right"]) for row in data["puzzles"]] == [(puzzle.pk, True)]
    assert data["puzzle_ratings"] == {"tiny": ratings(ada, puzzle)[0]}
    erasure.erase(ada)
    assert (Attempt.objects.count(), Solver.objects.count()) == (0, 0)
