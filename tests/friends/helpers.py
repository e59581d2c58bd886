import re

from lobby import clock
from lobby.accounts.models import User
from lobby.friends import actions
from lobby.tables.actions import joining, opening
from lobby.tables.core.setup import Setup
from tests.tables.helpers import At


def befriend(user, *others):
    for other in others:
        actions.ask(user, other.pk)
        actions.accept(other, user.pk)


def come_online(*users):
    User.objects.filter(pk__in=[user.pk for user in users]).update(last_seen=clock.now())


def slow_table(mover, other, days, game="tiny"):
    """A slow game in which it is the first one's move."""
    at = At(opening.open_table(other, Setup(game, "people", {"players": 2}, days=days)))
    joining.join(at.id, mover)
    while at.table.awaits_id != mover.pk:
        at.move()
    return at


def section(page, name):
    """The HTML of the page's section with this id."""
    found = re.search(rf'<section[^>]* id="{name}".*?</section>', page.text, re.DOTALL)
    return found[0] if found else ""


def scores_on(page):
    """The game, wins, ties and losses of each row of a score."""
    rows = re.findall(r'data-score="(\w+)">(.*?)</tr>', page.text, re.DOTALL)
    return [(game, *map(int, re.findall(r">(\d+)</td>", cells))) for game, cells in rows]
