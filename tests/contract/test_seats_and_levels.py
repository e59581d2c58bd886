"""The lobby takes a game's seats, levels and daily deal from its `info`."""

from dataclasses import replace

import pytest

from lobby import contract
from lobby.accounts.models import User
from lobby.daily.pushed_parts import PARTS
from lobby.errors import Invalid
from lobby.pages.table_form import TableForm
from lobby.tables.actions import hosting, joining, opening
from lobby.tables.core.setup import Setup
from lobby.web.pushed import Reader
from tests.tiny.plug import Tiny

pytestmark = pytest.mark.django_db


class Party(Tiny):
    info = replace(
        Tiny.info,
        slug="party",
        defaults={"players": 4, "short": False},
        daily_name="",
        min_players=3,
        max_players=12,
        levels={"calm": "Waits.", "bold": "Dares.", "wild": "Risks all."},
        level_labels={"wild": "Reckless"},
    )

    def start(self, options):
        return replace(Tiny.start({**options, "players": 2}), scores=(0,) * options["players"])


@pytest.fixture
def ada(monkeypatch):
    monkeypatch.setitem(contract.games(), "party", Party())
    return User.objects.create_user("Ada")


@pytest.mark.parametrize("players", [6, 12])
def test_a_game_for_many_starts_with_all_of_them(ada, players):
    table = opening.open_table(ada, Setup("party", "computer", {"players": players}))
    assert len({seat.name for seat in table.seats}) == table.options["players"] == players
    assert {seat.computer for seat in table.seats} == {None, "bold"}


def test_computers_make_up_the_fewest_seats(ada):
    table = opening.open_table(ada, Setup("party", "people", {"players": 6}))
    joining.join(table.id, User.objects.create_user("Bob"), "")
    started = hosting.start(table.id, ada.pk)
    assert sorted(seat.computer is None for seat in started.seats) == [False, True, True]


@pytest.mark.parametrize("setting", [{"level": "normal"}, {"options": {"players": 2}}])
def test_what_the_game_lacks_is_refused(ada, setting):
    with pytest.raises(Invalid):
        opening.open_table(ada, Setup("party", "computer", **setting))


def test_the_form_offers_the_games_seats_and_levels():
    fields = TableForm(Party.info, "people").fields
    assert [count for count, _ in fields["players"].choices] == list(range(3, 13))
    assert fields["level"].choices == [("calm", "Calm"), ("bold", "Bold"), ("wild", "Reckless")]
    assert (fields["level"].initial, Party.info.advice_level) == ("bold", "wild")


@pytest.mark.usefixtures("ada")
def test_a_page_cannot_follow_the_daily_deal_of_a_game_that_has_none():
    for part in PARTS:
        answers = [
            part.is_for(Reader(None, "en", None, hall=hall)) for hall in ("tiny", "party", "")
        ]
        assert answers == [True, False, False]
