"""Tables in a known position. The moves are found here, by the rules, and then played on a site."""

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from random import Random

from borgo.plug import Speedborgo
from lobby import deal

GAME = Speedborgo()
OPTIONS = {"players": 2, "farmers": True, "osteria": False}
TRIES = 500

_OPEN = """
from lobby.accounts.models import User
from lobby.tables import moves, offers, opening, seating, setup

table = setup.draft(setup.Setup("borgo", mode, options, level=level, clocks=clocks, aids=aids))
table.id, table.secret = offers.new_id(), secret
users = [User.objects.get(pk=pk) for pk in people]
with opening.founding(table, users[0]) as change:
    for user in users:
        seating.sit_down(change, user)
    seating.begin(change, fill=True)
    for move in played:
        moves.apply(change, move, "person")
result = table.id
"""


@dataclass(frozen=True)
class Story:
    """A game as far as it was played. Seat 0 is to move, unless it is over."""

    options: dict
    secret: str
    moves: list
    state: object

    @cached_property
    def view(self):
        return GAME.view(self.state)

    def after(self, move):
        """The events of a move and of the draws that follow it."""
        state, events = GAME.play(self.state, move)
        drawn = len(self.moves) + 1 + len(self.view["discards"])
        return events + deal.deal(GAME, state, _seed(self.secret), drawn)[2]


def _seed(secret):
    return deal.seed_of(bytes.fromhex(secret), [])


def _secrets(players):
    """Secrets that leave the seats in the order in which people sat down."""
    seats = list(range(players))
    for number in count():
        secret, order = f"{number:064x}", seats.copy()
        deal.random_source(_seed(secret), "seating").shuffle(order)
        if order == seats:
            yield secret


def stories(secret, options, level):
    """A seeded game at each turn of seat 0, and at its end. With no level, moves are random."""
    rng, state, moves, drawn = Random(secret), GAME.start(options), [], 0
    while True:
        state, draws, _ = deal.deal(GAME, state, _seed(secret), drawn)
        drawn += len(draws)
        seat = GAME.to_move(state)
        if not seat:
            yield Story(options, secret, moves.copy(), state)
        if seat is None:
            return
        moves.append(GAME.choose(state, level, rng) if level else rng.choice(GAME.legal(state)))
        state, _ = GAME.play(state, moves[-1])


def story_until(wanted, level=None, **options):
    """The first position of the seeded games for which `wanted(story)` holds."""
    options = {**OPTIONS, **options}
    for _, secret in zip(range(TRIES), _secrets(options["players"]), strict=False):
        if found := next(filter(wanted, stories(secret, options, level)), None):
            return found
    raise LookupError(f"No such position came up in {TRIES} games.")


def opening(first="E", **options):
    """The first turn. An E closes the borgo at (0, -1), and fits at (0, 1) in three turns."""
    options = {**OPTIONS, **options}
    firsts = (next(stories(secret, options, None)) for secret in _secrets(options["players"]))
    return next(story for story in firsts if story.state.drawn == first)


def after_tiles(tiles, **settings):
    return story_until(lambda story: len(story.moves) + 1 >= tiles, **settings)


def finished(**settings):
    return story_until(lambda story: story.state.over, **settings)


def set_table(live, story, *people, level="easy", aids=True):
    """The id of a table at which this story has happened. Computers take the other seats."""
    return live.python(
        _OPEN,
        mode="people" if len(people) > 1 else "computer",
        clocks={"clock": None} if len(people) > 1 else {},
        level=level,
        aids=aids,
        options=story.options,
        secret=story.secret,
        played=story.moves,
        people=[player.id for player in people],
    )
