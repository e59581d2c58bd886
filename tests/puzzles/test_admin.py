from lobby.backoffice.base import address_of, list_address
from lobby.puzzles import daily
from lobby.puzzles.models import Puzzle
from lobby.taler import ledger
from tests.backoffice.helpers import action_url, moderator
from tests.puzzles.helpers import TINY, answer, ship
from tests.tables.helpers import KEEP


def test_a_withdrawn_puzzle_is_gone_until_restored_and_its_day_pays_once(
    client, shipped, todays, monkeypatch, tmp_path
):
    admin = moderator("view_puzzle", "change_puzzle")
    client.force_login(admin)
    answer(client, todays, KEEP)
    had = ledger.balance(admin.pk)
    assert "1 of 1 right" in client.get(list_address(Puzzle, q=todays.pk)).text
    assert "keep" not in client.get(address_of(todays)).text

    client.post(action_url(todays, "withdraw"))
    ship(monkeypatch, tmp_path / "second", shipped[::-1])
    assert client.get(todays.get_absolute_url()).status_code == 404
    instead = daily.todays(TINY).puzzle
    assert instead != todays
    assert answer(client, instead, KEEP).json()["isRight"]
    assert ledger.balance(admin.pk) == had

    client.post(action_url(todays, "restore"))
    assert client.get(todays.get_absolute_url()).status_code == 200


def test_looking_does_not_allow_withdrawing(client, todays):
    client.force_login(moderator("view_puzzle"))
    assert client.post(action_url(todays, "withdraw")).status_code == 403
