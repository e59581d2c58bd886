"""Tables in a chosen position, with chosen cards to come."""

from dataclasses import dataclass
from itertools import count

import pytest
from playwright.sync_api import Page, expect

from lobby import deal
from tests.orbit.helpers import GAME
from tests.support.browser import NO_TOURS
from tests.support.player import Player
from tests.support.site import Site

_SET_UP = """
from lobby.tables.models import Table
result = Table.objects.filter(id=table).update(**fields)
"""


def secret_for(state, cards):
    """A server's secret with which revealing brings these cards, one after the other."""
    piles = []
    for wanted in cards:
        piles.append(GAME.pile(state))
        state, _ = GAME.play(state, {"do": "reveal"})
        state, _ = GAME.draw(state, wanted)
    for number in count():
        secret = number.to_bytes(32, "big")
        seed = deal.seed_of(secret, [])
        if all(deal.pick(seed, n, piles[n]) == wanted for n, wanted in enumerate(cards)):
            return secret


@dataclass
class Station:
    page: Page
    path: str
    players: list[Player]  # by seat; the page is seat 0's

    def fetch(self, seat=0):
        return self.players[seat].get(self.path)

    def name(self, seat):
        return self.players[seat].name

    def play(self, seat, move):
        """A move of another seat, by the API."""
        move = {"do": move} if isinstance(move, str) else move
        return self.players[seat].post(f"{self.path}/moves", seq=self.fetch()["seq"], move=move)


@pytest.fixture(scope="session")
def unhurried():
    """A site at the tempo that people see."""
    with Site(SPEEDTISCH_SHOWING_FACTOR=1) as site:
        yield site


@pytest.fixture
def station(live, visit):
    """Opens a `tests.orbit.helpers.Table` in a browser. Every seat is a person's.

    `before` is called with the page before it loads.
    """

    def open_station(
        position,
        *,
        coming="",
        secret=None,
        mode="people",
        clock=None,
        site=live,
        before=None,
        **options,
    ):
        state = position.state
        host, *others = people = [site.player() for _ in state.seats]
        if others:
            table = host.table_for(*others, game="orbit", clock=clock)
        else:
            table, mode = host.open_table("orbit", "daily"), "daily"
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
        page.add_init_script(NO_TOURS)
        if before:
            before(page)
        page.goto(f"/tables/{table['id']}/")
        expect(page.locator('#table[data-online="true"] .o-table')).to_be_visible()
        return Station(page, f"tables/{table['id']}", people)

    return open_station
