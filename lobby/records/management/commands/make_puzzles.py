from collections import Counter
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import CommandError, CommandParser
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from lobby.contract import Game, games
from lobby.records import masters
from lobby.records.answering import OfflineCommand
from lobby.records.puzzles.format import Shipped, read, write
from lobby.records.puzzles.mix import Mix
from lobby.records.puzzles.selfplay import puzzles_in_game


class Command(OfflineCommand):
    help = (
        "Plays games, and adds the puzzles in them to the set that a game ships. "
        "Run again after an interruption, it goes on. Delete the file to begin anew."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", choices=games(), help=", ".join(games()))
        parser.add_argument("--count", type=int, default=120, metavar="N", help="default: 120")
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
        parser.add_argument(
            "--games",
            type=int,
            default=20_000,
            metavar="N",
            help="give up after the seed's first N games; default: 20000",
        )
        parser.add_argument("--file", type=Path, help="default: the game's own")

    def handle(self, *args: Any, **options: Any) -> None:
        game, count = games()[options["game"]], options["count"]
        if game.puzzles is None:
            raise CommandError(f"{game.info.name} has no puzzles.")
        if game.master is None:
            raise CommandError(f"Puzzles are found by the master, and {masters.why_absent()}.")
        if count < 1:
            raise CommandError("--count must be 1 or more.")
        file = options["file"] or game.puzzles.file
        try:
            puzzles = read(file)
            write(file, puzzles)  # now, so that no work is spent for a file that cannot take it
        except (OSError, EOFError, msgspec.DecodeError) as error:
            raise CommandError(f"Cannot use {file} for a set of puzzles: {error}.") from None
        if len(puzzles) < count:
            masters.prepare(game)
            _fill(game, puzzles, file, count, options["seed"], options["games"])
        self.stdout.write(_summary(puzzles))
        if len(puzzles) < count:
            raise CommandError(f"{options['games']} games were too few. Raise --games to go on.")


def _fill(
    game: Game[Any], puzzles: list[Shipped], file: Path, count: int, seed: int, most_games: int
) -> None:
    mix = Mix(Counter(puzzle.verdict.kind for puzzle in puzzles), count)
    known = {puzzle.position.id(game) for puzzle in puzzles}
    played = [puzzle.source[1] for puzzle in puzzles if puzzle.source[0] == seed]
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        bar = progress.add_task(game.info.name, total=count, completed=len(puzzles))
        for number in range(max(played, default=-1) + 1, most_games):
            progress.update(bar, description=f"{game.info.name}, game {number + 1}")
            for puzzle in puzzles_in_game(game, seed, number, mix, known):
                puzzles.append(puzzle)
                write(file, puzzles)
                progress.advance(bar)
                if len(puzzles) == count:
                    return


def _summary(puzzles: list[Shipped]) -> str:
    kinds = [puzzle.verdict.kind for puzzle in puzzles]
    themes = Counter(kind.theme for kind in kinds).most_common()
    return "\n".join(
        [
            f"puzzles: {len(kinds)}",
            f"solved by a greediest move: {sum(kind.is_greedy for kind in kinds)}",
            *(f"{theme}: {number}" for theme, number in themes),
        ]
    )
