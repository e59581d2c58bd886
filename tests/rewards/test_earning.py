import pytest
from django.contrib.auth.models import AnonymousUser

from lobby.accounts import actions, erasure, export
from lobby.accounts.models import User
from lobby.bus import publish
from lobby.rewards.earning import earn, earned, waiting
from lobby.rewards.models import LONGEST_KEY, Deed, Reward
from lobby.taler import audit
from tests.rewards.helpers import at_once
from tests.tables.helpers import balances, person

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("deed", "amount"),
    [(Deed.FIRST_WIN, 25), (Deed.LESSON, 10), (Deed.PUZZLE, 5), (Deed.DAILY, 10)],
)
def test_a_deed_pays_once_for_each_key(deed, amount):
    user, longest = person(), "tiny:".ljust(LONGEST_KEY, "x")
    assert earn(user, deed, "tiny:a").sentence == f"You have earned {amount} Taler."
    assert earn(user, deed, "tiny:a") is None
    assert earn(user, deed, longest).amount == amount
    assert balances(user) == [500 + 2 * amount]
    assert earned(user, deed) == {"tiny:a", longest}
    assert list(audit.mismatches({})) == []


def test_a_key_that_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="1 to 48 characters"):
        earn(person(), Deed.LESSON, "x" * 49)


def test_a_guest_collects_what_was_promised_by_signing_up(settings):
    guest = person(is_guest=True)
    assert "Sign up to collect" in earn(guest, Deed.LESSON, "tiny:a").sentence
    earn(guest, Deed.FIRST_WIN, "tiny:easy")
    assert (balances(guest), waiting(guest)) == ([0], 35)
    settings.LESSON_TALER = 1
    actions.sign_up(guest)
    assert (balances(guest), waiting(guest)) == ([535], 0)
    assert earn(guest, Deed.LESSON, "tiny:a") is None
    assert list(audit.mismatches({})) == []


def test_a_guest_is_told_what_waits(client):
    guest = person(is_guest=True)
    client.force_login(guest)
    assert "you have earned" not in client.get("/accounts/signup/").text
    earn(guest, Deed.LESSON, "tiny:a")
    for path in ("/accounts/signup/", "/taler/"):
        assert "The 10 Taler that you have earned" in client.get(path).text


def test_a_deed_that_pays_nothing_is_noted_all_the_same(settings):
    settings.LESSON_TALER = 0
    user, bot = person(), person(is_bot=True)
    assert earn(user, Deed.LESSON, "tiny:a") is None
    assert earn(bot, Deed.FIRST_WIN, "tiny:easy") is None
    assert balances(user, bot) == [500, 500]
    assert earned(user, Deed.LESSON) == {"tiny:a"}
    assert earned(bot, Deed.FIRST_WIN) == {"tiny:easy"}
    assert earned(AnonymousUser(), Deed.LESSON) == set()


def test_the_statement_words_a_reward(client):
    user = person()
    earn(user, Deed.PUZZLE, "borgo:2040-01-01")
    client.force_login(user)
    assert "Puzzle of the day · Speedborgo" in client.get("/taler/").text


def test_the_statement_lists_only_the_rewards_that_pay(client, settings):
    settings.LESSON_TALER = settings.PUZZLE_TALER = 0
    client.force_login(person())
    assert client.get("/taler/").context["rewards"] == [("First win", 25), ("Daily deal", 10)]


def test_open_pages_hear_of_the_new_balance(monkeypatch, django_capture_on_commit_callbacks):
    user, hints = person(), []
    monkeypatch.setattr(publish, "to_people", lambda *hint: hints.append(hint))
    with django_capture_on_commit_callbacks(execute=True):
        earn(user, Deed.LESSON, "tiny:a")
    assert hints == [([user.pk], "taler")]


@pytest.mark.parametrize("is_guest", [True, False])
def test_rewards_are_in_the_download_and_go_with_the_account(is_guest):
    user = person(is_guest=is_guest)
    earn(user, Deed.LESSON, "tiny:a")
    assert [row["key"] for row in export.data_of(user)["rewards"]] == ["tiny:a"]
    erasure.erase(User.objects.get(pk=user.pk))
    assert earn(user, Deed.LESSON, "tiny:b") is None
    assert not Reward.objects.exists()
    assert list(audit.mismatches({})) == []


@pytest.mark.django_db(transaction=True)
def test_a_race_pays_once():
    user = person()
    rewards = at_once(*[lambda: earn(user, Deed.LESSON, "tiny:a")] * 4)
    assert rewards.count(None) == 3
    assert balances(user) == [510]


@pytest.mark.django_db(transaction=True)
def test_what_is_earned_while_signing_up_is_paid():
    guest = person(is_guest=True)
    same = User.objects.get(pk=guest.pk)
    at_once(lambda: actions.sign_up(same), lambda: earn(guest, Deed.LESSON, "tiny:a"))
    assert balances(guest) == [510]
