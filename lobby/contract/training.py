"""Tunes a master by self-play: learn for a round, duel the champion, and promote only a winner.

Importing this imports NumPy.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from lobby.contract.cores import cache_folder
from lobby.contract.sequential import SequentialTest

# Names that begin with "_" are the learner's own, such as an optimiser's, and are not shipped.
# "games" is set here: how many games of self-play the weights have learnt from.
Weights: TypeAlias = dict[str, NDArray[Any]]

# Self-play and the duels count their seeds up from here, so they never meet.
SELF_PLAY_SEEDS = 1_000_000
DUEL_SEEDS = 1_000_000_000


class Trainer(Protocol):
    game: str  # its slug
    path: Path  # of the champion's weights: the file that the game ships
    round_games: int  # of self-play between two duels
    batch_games: int  # for one call of `learn`; the work is saved after each

    def first(self) -> Weights:
        """Weights that have learnt nothing."""

    def learn(self, weights: Weights, seeds: range) -> Weights:
        """Plays a game of self-play for each seed, and learns from them. It may change `weights`.

        They lack the learner's own names if the work starts from the shipped file.
        """

    def duel(self, challenger: Weights, champion: Weights, seed: int) -> float:
        """The challenger's share of the wins on this pile, from both seats; 0.5 is even."""


def main(
    trainer: Trainer,
    arguments: Sequence[str] | None = None,
    measure: Callable[[Weights], Weights] | None = None,
) -> None:
    """After each round, `measure` gives figures about the weights that are to ship with them."""
    options = _parser(trainer).parse_args(arguments)
    champion = load(trainer.path) if trainer.path.exists() else trainer.first()
    if options.afresh:
        learner = trainer.first()
    elif options.work.exists():
        learner = load(options.work)
    else:
        learner = {name: array.copy() for name, array in champion.items()}

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        for _ in range(options.rounds):
            learner = _learn(trainer, learner, options.games, options.work, progress)
            if measure:
                learner |= measure(learner)
            games, test = int(learner["games"]), SequentialTest(margin=options.margin)
            seeds = range(first := DUEL_SEEDS + games * 100, first + options.piles)
            _duel(trainer, learner, champion, seeds, test, progress)
            if is_promoted := test.verdict == "better":
                champion = {name: each.copy() for name, each in learner.items() if name[0] != "_"}
                save(trainer.path, champion)
            outcome = "promoted" if is_promoted else test.verdict or "undecided"
            print(f"{games} games: {test.mean:.1%} on {test.count} piles, {outcome}", flush=True)


def load(path: Path) -> Weights:
    with np.load(path, allow_pickle=False) as stored:
        return dict(stored)


def save(path: Path, weights: Weights) -> None:
    """An interruption leaves the old file whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with (draft := path.with_suffix(".draft")).open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **weights)
    os.replace(draft, path)


def _learn(
    trainer: Trainer, weights: Weights, games: int, work: Path, progress: Progress
) -> Weights:
    """Up to the next multiple of `games`, so that an interrupted round is finished first."""
    done = int(weights.get("games", 0))
    until = (done // games + 1) * games
    task = progress.add_task("self-play", total=until, completed=done)
    while done < until:
        batch = min(trainer.batch_games, until - done)
        first = SELF_PLAY_SEEDS + done
        weights = trainer.learn(weights, range(first, first + batch))
        done += batch
        weights["games"] = np.array(done)
        save(work, weights)
        progress.update(task, completed=done)
    progress.remove_task(task)
    return weights


def _duel(
    trainer: Trainer,
    challenger: Weights,
    champion: Weights,
    seeds: range,
    test: SequentialTest,
    progress: Progress,
) -> None:
    task = progress.add_task("duel", total=len(seeds))
    for seed in seeds:
        test.add(trainer.duel(challenger, champion, seed))
        progress.advance(task)
        if test.verdict:
            break
    progress.remove_task(task)


def _parser(trainer: Trainer) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Tunes the master by self-play. Stop it at any time; it resumes.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--rounds", type=_positive, default=10, help="each ends with a duel")
    parser.add_argument("--games", type=_positive, default=trainer.round_games, help="a round")
    parser.add_argument("--piles", type=_positive, default=2000, help="the most in a duel")
    parser.add_argument("--margin", type=float, default=0.02, help="the gain that a duel looks for")
    work = cache_folder() / "tuning" / f"{trainer.game}.npz"
    parser.add_argument("--work", type=Path, default=work, help="where the learner is kept")
    parser.add_argument("--afresh", action="store_true", help="learn from nothing")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
