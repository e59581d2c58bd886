from leaderboards import lists, periods, totals
from leaderboards.periods import Period
from lobby.daily import days
from tests.daily.helpers import play_on
from tests.tables.helpers import KEEP, against_computer


def board(period="all", reader=None):
    lines = lists.ranking("tiny", Period(period), reader).lines
    return [(line.rank, line.name, line.points) for line in lines]


def played(user):
    """Plays the tiny game out, and returns the table and the points that it gave."""
    at = against_computer(user)
    play_on(at, KEEP)
    return at, at.table.result["points"][at.table.index_of(user.pk)]


def give(user, points):
    boards = [periods.board("tiny", period, days.today()) for period in periods.SUMMED]
    totals.update(user, boards, lambda old: old + points)
