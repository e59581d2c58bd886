"""Tables in a chosen position, with chosen cards to come."""

from dataclasses import dataclass
from itertools import count

import pytest
from playwright.sync_api import Page, expect

from lobby import deal
from tests.orbit.helpers import GAME
from tests.support.player import Player

_SET_UP = """
from lobby.tables.models import Table
result = Table.objects.filter(id=table).update(**fields)
"""


def secret_for(state, cards):
    """A server's secret whose deal begins with these cards."""
    for number in count():
        secret = number.to_bytes(32, "big")
        pile = GAME.pile(state)
        for n, wanted in enumerate(cards):
            if deal.pick(deal.seed_of(secret, []), n, pile) != wanted:
                break
            pile.remove(wanted)
        else:
            return secret


@dataclass
class Station:
    page: Page
    path: str
    players: list[Player]  # by seat; the page is seat 0's

    def fetch(self, seat=0):
        return self.players[seat].get(self.path)

    def play(self, seat, move):
        """A move of another seat, by the API."""
        move = {"do": move} if isinstance(move, str) else move
        return self.players[seat].post(f"{self.path}/moves", seq=self.fetch()["seq"], move=move)


@pytest.fixture
def station(live, visit):
    """Opens a `tests.orbit.helpers.Table` in a browser. Every seat is a person's."""

    def open_station(position, *, coming="", secret=None, mode="people", site=live, **options):
        state = position.state
        host, *others = people = [site.player() for _ in state.seats]
        table = host.table_for(*others, game="orbit", clock=None)
        names = [seat["name"] for seat in table["seats"]]
        people.sort(key=lambda person: names.index(person.name))
        fields = {
            "state": GAME.dump(state).decode(),
            "secret": (secret or secret_for(state, coming.split())).hex(),
            "to_move": state.mover,
            "mode": mode,
        }
        site.python(_SET_UP, table=table["id"], fields=fields)
        page = visit(player=people[0], **options)
        page.add_init_script('localStorage["speedtisch.toured.orbit"] = "1"')
        page.goto(f"/tables/{table['id']}/")
        expect(page.locator(".o-table")).to_be_visible()
        return Station(page, f"tables/{table['id']}", people)

    return open_station
