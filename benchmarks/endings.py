"""What first wins and badges add to a game's last move: `python -m benchmarks.endings`."""

from contextlib import closing

from tests.support.site import Site

_MEASURE = """
import time
from random import Random
from statistics import median
from lobby.accounts.models import User
from lobby.ladder import awarding
from lobby.tables.actions import opening
from lobby.tables.core import move_path, state_cache
from lobby.tables.core.change import changing
from lobby.tables.core.setup import Setup

award, spent, result = awarding.award, [], {}


def timed(table):
    began = time.process_time()
    award(table)
    if table.is_over:
        spent.append(time.process_time() - began)


awarding.award = timed
for game in ("borgo", "orbit"):
    spent.clear()
    for number in range(9):
        user, rng = User.objects.create_user(f"{game}{number}"), Random(number)
        table = opening.open_table(user, Setup(game, "computer", level="easy"))
        with changing(table.id) as change:
            while not change.table.is_over:
                is_computer = change.table.is_computers_turn
                level, cause = ("easy", "computer") if is_computer else ("normal", "person")
                move = table.rules.choose(state_cache.state_of(change.table), level, rng)
                move_path.apply(change, move, cause)
    result[game] = 1000 * median(spent)
"""


def main() -> None:
    """Each game is a new player's, as normal against easy, so most pay a first win."""
    with closing(Site()) as site:
        site.manage("migrate", check=True)
        for game, milliseconds in site.python(_MEASURE).items():
            print(f"{game}: {milliseconds:.1f} ms of CPU, the median of 9 games on SQLite")


if __name__ == "__main__":
    main()
