"""Whether the master's chances and its review are honest: `python -m benchmarks.chances`.

Each game is measured on three sets of two-seat games. It exits with 1 if a target is missed.

  --games    The master plays itself at a glance. A position counts for the chance that lies
             within 5 in a hundred of what it was given, for each seat. `--players` seats more.
  --reviews  The master plays normal, with swapped seats, and the whole game is reviewed. That
             gives the luck, what the sums miss the result by, the losses and the time.
  --planted  Strong plays itself, and one seat makes one move that strong rates at least `BAD`
             below its best: at its first chance after a random move of the first 40, while the
             master's glance gives it 30 to 70 in a hundred. Neither the review nor the result
             has a say in that. The move's turn must be that seat's first finding.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from benchmarks.driver import report
from borgo.plug import Speedborgo
from lobby.contract import CHANCE, MASTER, Game, Move
from lobby.records import analysis, masters
from lobby.records.analysis import Log, master_of
from lobby.records.arena import Z
from lobby.review import thinking_tasks, verdicts
from orbit.plug import Orbit

GAMES: dict[str, Game[Any]] = {"borgo": Speedborgo(), "orbit": Orbit()}
BAD = {"borgo": 10, "orbit": 8}  # in strong's unit: points, and coins
MOVES_TRIED = 8  # for a bad one, in each position
GIVEN = (10, 30, 50, 70, 90)

MOST_OFF = 5
MOST_MISSED = 0.15
LEAST_FOUND = 0.9
MOST_LOSS_SHARE = 1 / 3
MOST_SECONDS = 30

Outcome = TypeVar("Outcome")
Row: TypeAlias = tuple[str, str, str, bool]  # the measure, its figure, its target, and if it holds


class Reviewed(NamedTuple):
    luck: float  # the master's
    missed: float
    masters_loss: float
    normals_loss: float
    seconds: float


def options_of(game: Game[Any], players: int = 2) -> dict[str, Any]:
    return game.info.defaults | {"players": players}


def play(
    game: Game[Any], rng: Random, choose: Callable[[Any, int], Move], players: int = 2
) -> tuple[Log, Any]:
    """`choose` is given the state and the move's number. Returns the log and the last state."""
    state, move, log = game.start(options_of(game, players)), None, []
    deal = Random(rng.random())
    while True:
        draws = []
        while game.to_move(state) == CHANCE:
            draws.append(deal.choice(sorted(game.pile(state))))
            state, _ = game.draw(state, draws[-1])
        log.append((move, draws))
        if game.to_move(state) is None:
            return log, state
        move = choose(state, len(log))
        state, _ = game.play(state, move)


def wins(game: Game[Any], last: Any) -> list[float]:
    ranks = game.result(last).ranks
    return [(rank == 1) / ranks.count(1) for rank in ranks]


def glanced_game(slug: str, seed: int, number: int, players: int) -> list[tuple[float, float]]:
    """For each position and seat: the chance that it was given, and its share of the win."""
    game, rng, given = GAMES[slug], Random(f"glance/{seed}/{number}"), []

    def choose(state: Any, _number: int) -> Move:
        best = master_of(game).weigh(state, "glance", rng).moves[0]
        given.append(best.chances)
        return best.move

    won = wins(game, play(game, rng, choose, players)[1])
    return [pair for chances in given for pair in zip(chances, won, strict=True)]


def reviewed_game(slug: str, seed: int, number: int) -> Reviewed:
    game, rng, seat = GAMES[slug], Random(f"review/{seed}/{number}"), number % 2

    def choose(state: Any, _number: int) -> Move:
        return game.choose(state, MASTER if game.to_move(state) == seat else "normal", rng)

    log, last = play(game, rng, choose)
    began = time.process_time()
    entries = thinking_tasks.entries(game, options_of(game), log, 0, 0, inf)
    seconds = time.process_time() - began
    own, normals = (verdicts.split(entries, each) for each in (seat, 1 - seat))
    missed = wins(game, last)[seat] - (own.start + own.luck + own.own + own.others)
    return Reviewed(own.luck, abs(missed), -own.own, -normals.own, seconds)


def planted_game(slug: str, seed: int, number: int) -> bool | None:
    """Whether the planted move is the first finding. None if the game gave no chance for one."""
    game, rng, seat = GAMES[slug], Random(f"planted/{seed}/{number}"), number % 2
    earliest, planted = rng.randrange(40), 0

    def choose(state: Any, due: int) -> Move:
        nonlocal planted
        may_plant = not planted and due > earliest and game.to_move(state) == seat
        if may_plant and 0.3 <= master_of(game).chances(state, "glance")[seat] <= 0.7:
            legal = game.legal(state)
            for move in rng.sample(legal, min(len(legal), MOVES_TRIED)):
                if game.appraise(state, move, rng).loss >= BAD[slug]:
                    planted = due
                    return move
        return game.choose(state, "strong", rng)

    log, _ = play(game, rng, choose)
    if not planted:
        return None
    # Findings need neither the luck nor the other seat's moves.
    entries = [
        thinking_tasks.entry(game, step._replace(draws=()))
        for step in analysis.steps(game, options_of(game), log)
        if step.move is not None and game.to_move(step.state) == seat
    ]
    turns = {entry.number: entry.verdict.turn for entry in entries if entry.verdict}
    found = verdicts.findings(entries, seat)
    return bool(found) and turns[found[0]] == turns[planted]


def calibration(games: list[list[tuple[float, float]]]) -> list[Row]:
    rows = []
    for given in GIVEN:
        won = [win for game in games for chance, win in game if abs(100 * chance - given) < 5]
        share = 100 * statistics.fmean(won) if won else inf
        figure, holds = f"{share:.1f} of {len(won)} positions", abs(share - given) <= MOST_OFF
        rows.append((f"won, given {given} in a hundred", figure, f"within {MOST_OFF}", holds))
    return rows


def honesty(games: list[Reviewed]) -> list[Row]:
    lucks, missed, masters_losses, normals_losses, seconds = zip(*games, strict=True)
    luck, margin = statistics.fmean(lucks), Z * statistics.stdev(lucks) / len(games) ** 0.5
    median = statistics.median(missed)
    own, normals = statistics.fmean(masters_losses), statistics.fmean(normals_losses)
    losses, is_small = f"{own:.3f} and {normals:.3f}", own < MOST_LOSS_SHARE * normals
    times = f"{statistics.median(seconds):.1f} and {max(seconds):.1f}"
    return [
        ("luck a game, 95% margin", f"{luck:+.3f} ± {margin:.3f}", "holds 0", abs(luck) <= margin),
        ("result missed by, median", f"{median:.3f}", f"under {MOST_MISSED}", median < MOST_MISSED),
        ("losses a game: master, normal", losses, "under a third", is_small),
        ("CPU seconds: median, most", times, f"under {MOST_SECONDS}", max(seconds) < MOST_SECONDS),
    ]


def blunders(games: list[bool | None]) -> list[Row]:
    planted = [found for found in games if found is not None]
    holds = bool(planted) and statistics.fmean(planted) >= LEAST_FOUND
    figure = f"{sum(planted)} of {len(planted)} ({games.count(None)} more had none)"
    return [("planted blunder found first", figure, "9 in 10", holds)]


def measure(slug: str, given: argparse.Namespace) -> list[Row]:
    def run(one_game: Callable[..., Outcome], count: int, **more: int) -> list[Outcome]:
        print(f"{slug}: {count} times {one_game.__name__}", file=sys.stderr, flush=True)
        return list(pool.map(partial(one_game, slug, given.seed, **more), range(count)))

    rows = []
    with ProcessPoolExecutor(given.jobs, initializer=load_core, initargs=(slug,)) as pool:
        if given.games:
            rows += calibration(run(glanced_game, given.games, players=given.players))
        if given.reviews:
            rows += honesty(run(reviewed_game, given.reviews))
        if given.planted:
            rows += blunders(run(planted_game, given.planted))
    return rows


def load_core(slug: str) -> None:
    if core := master_of(GAMES[slug]).core:
        core.prepare()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", choices=GAMES, help="default: both")
    for name, count in {"games": 1000, "reviews": 40, "planted": 60}.items():
        parser.add_argument(f"--{name}", type=int, default=count, help=f"default: {count}; 0 skips")
    parser.add_argument("--players", type=int, default=2, choices=range(2, 6), help="for --games")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes; default: 1")
    given = parser.parse_args()
    if given.reviews == 1 or min(given.games, given.reviews, given.planted, given.jobs - 1) < 0:
        parser.error("no count may be negative, --reviews may not be 1, and --jobs not 0")

    holds = True
    for slug in [given.game] if given.game else GAMES:
        if GAMES[slug].master is None:
            parser.error(masters.why_absent())
        masters.prepare(GAMES[slug])
        rows = measure(slug, given)
        shown = [(*row[:3], report.verdict(row[3])) for row in rows]
        report.show(GAMES[slug].info.name, ["", "measured", "target", ""], shown)
        holds &= all(row[3] for row in rows)
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
