"""Tables in a known position."""

from itertools import count
from random import Random

from borgo.plug import Speedborgo
from lobby import deal
from tests.support.player import play_out

OPTIONS = {"players": 2, "farmers": True, "osteria": False}

_OPEN = """
from lobby.accounts.models import User
from lobby.tables import offers, opening, seating, setup

table = setup.draft(setup.Setup("borgo", mode, options, level="easy", clocks=clocks))
table.id, table.secret = offers.new_id(), secret
users = [User.objects.get(pk=pk) for pk in people]
with opening.founding(table, users[0]) as change:
    for user in users:
        seating.sit_down(change, user)
    seating.begin(change, fill=True)
result = table.id
"""


def secret_for(first, options):
    """A secret whose deal begins with this kind, and leaves the seats in their order."""
    game = Speedborgo()
    pile = game.pile(game.start(options))
    seats = list(range(options["players"]))
    for number in count():
        secret = number.to_bytes(32, "big")
        seed = deal.seed_of(secret, [])
        order = seats.copy()
        deal.random_source(seed, "seating").shuffle(order)
        if order == seats and deal.pick(seed, 0, pile) == first:
            return secret.hex()


def deal_table(live, *people, first="E", **options):
    """The id of a running table where the first of `people` has just drawn `first`.

    An E closes the starting tile's borgo at (0, -1), and fits at (0, 1) in three turns.
    """
    options = {**OPTIONS, **options}
    return live.python(
        _OPEN,
        mode="people" if len(people) > 1 else "computer",
        clocks={"clock": None} if len(people) > 1 else {},
        options=options,
        secret=secret_for(first, options),
        people=[player.id for player in people],
    )


def played_until(live, until, **options):
    """Two people play seeded random moves until `until(view)`: the one to move, and the table."""
    people = live.player(), live.player()
    rng = Random(1)
    table = play_out(
        {"id": deal_table(live, *people, **options)},
        *people,
        choose=lambda table: rng.choice(table["legal"]),
        until=lambda table: until(table["view"]),
    )
    return people[table["to_move"] or 0], table
