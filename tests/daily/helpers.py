from datetime import datetime

from lobby import clock as site_clock
from lobby.daily import actions, lists
from tests.tables.helpers import At


def set_time(clock, written):
    """Hands in a moment, written with its offset."""
    clock.advance((datetime.fromisoformat(written) - site_clock.now()).total_seconds())


def attempt(user, game="tiny"):
    return At(actions.play(user, game))


def finished(user, move=None):
    """The tiny game's deal, played to its end with the same move throughout."""
    at = attempt(user)
    play_on(at, move)
    return at


def play_on(at, move=None):
    while not at.table.is_over:
        at.move(move)
        at.play_until(lambda table: table.is_over or table.awaits_id)


def days_list(reader, deal=None):
    ranking = lists.ranking(deal or actions.todays_deal("tiny"), reader)
    return [(line.rank, line.name, line.points) for line in ranking.lines]
