import json
from argparse import ArgumentTypeError
from contextlib import closing, suppress
from statistics import fmean, median
from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from lobby.contract import MASTER, BadOptions, Json, all_levels, games
from lobby.contract.sequential import SequentialTest
from lobby.records import arena, masters
from lobby.records.answering import OfflineCommand
from lobby.records.match import Match, MatchFailed, cores


class Command(OfflineCommand):
    help = "Plays computers against each other, each pile from every seat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", choices=games(), help=", ".join(games()))
        levels = f"one for each seat: {', '.join(all_levels())}"
        parser.add_argument("levels", metavar="LEVEL", nargs="+", type=masters.level, help=levels)
        parser.add_argument("--games", type=_count, default=100, metavar="N", help="default: 100")
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
        parser.add_argument(
            "--option",
            type=_option,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="an option as a record gives it; the others take their defaults",
        )
        parser.add_argument(
            "--jobs", type=_count, default=cores(), metavar="N", help="default: one for each core"
        )
        parser.add_argument(
            "--until-sure",
            type=_margin,
            nargs="?",
            const=5,
            metavar="POINTS",
            help="stop once a sequential test knows whether the first level wins so many games in "
            "a hundred more than its even share (default: 5); --games is then the most",
        )
        parser.add_argument("--json", action="store_true", help="print the figures as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        game, count = games()[options["game"]], options["games"]
        if lacking := set(options["levels"]) - game.info.levels.keys():
            raise CommandError(f"{min(lacking)!r} is none of {', '.join(game.info.levels)}.")
        entrants = [arena.Entrant(level) for level in options["levels"]]
        chosen = dict(options["option"])
        if unknown := chosen.keys() - (known := game.info.defaults.keys() - {"players"}):
            raise CommandError(f"{min(unknown)!r} is none of {', '.join(sorted(known))}.")
        rules = {**game.info.defaults, **chosen, "players": len(entrants)}
        try:
            game.start(rules)
        except BadOptions as error:
            raise CommandError(f"{error} (each LEVEL is one player).") from None

        if options["until_sure"] is not None and len(entrants) == 1:
            raise CommandError("--until-sure needs two levels or more.")
        margin = options["until_sure"]
        test = None if margin is None else SequentialTest(1 / len(entrants), margin / 100)

        match = Match(game, rules, tuple(options["levels"]), options["seed"])
        try:
            self._play(match, count, options["jobs"], entrants, test)
        except MatchFailed as error:
            raise CommandError(str(error)) from None
        count = len(entrants[0].scores)

        rows = [_figures(entrant, count, alone=len(entrants) == 1) for entrant in entrants]
        verdict = test and (test.verdict or "undecided")
        if options["json"]:
            figures = {"games": count, "options": rules, "rows": rows}
            self.stdout.write(json.dumps(figures | ({"verdict": verdict} if test else {})))
            return
        Console().print(_table(f"{game.info.name}, {count} games, seed {options['seed']}", rows))
        if test:
            self.stdout.write(f"The sequential test of the first level: {verdict}.")

    def _play(
        self,
        match: Match,
        count: int,
        jobs: int,
        entrants: list[arena.Entrant],
        test: SequentialTest | None,
    ) -> None:
        if MASTER in match.levels:
            masters.announce_compiling(match.game)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        # No thread redraws the bar, since its CPU time would count as thinking.
        bar = Progress(*columns, console=Console(stderr=True), auto_refresh=False)
        with bar, closing(match.piles(count, jobs)) as piles:
            task = bar.add_task(match.game.info.name, total=count)
            for pile in piles:
                for entrant, part in zip(entrants, pile, strict=True):
                    entrant.add(part)
                bar.update(task, advance=len(pile[0].scores), refresh=True)
                if test and len(pile[0].scores) == len(entrants):
                    test.add(pile[0].wins / len(entrants))
                    if test.verdict:
                        break


def _margin(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < 50:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number between 0 and 50")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _option(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _figures(entrant: arena.Entrant, count: int, alone: bool) -> Json:
    points, margin = arena.mean_and_margin(entrant.points)
    times = [seconds * 1000 for seconds in entrant.seconds] or [0]
    return {
        "level": entrant.level,
        "win_rate": None if alone else entrant.wins / count,
        "interval": None if alone else arena.wilson(entrant.wins, count),
        "score": fmean(entrant.scores),
        "points": points,
        "points_margin": margin,
        "median_ms": median(times),
        "p99_ms": arena.percentile(times, 0.99),
        "max_ms": max(times),
    }


def _table(title: str, rows: list[Json]) -> Table:
    caption = "Intervals are at 95%. Times are CPU time a move, in ms."
    table = Table("level", title=title, caption=caption, box=box.SIMPLE_HEAD, collapse_padding=True)
    cells = [_cells(row) for row in rows]
    for heading in cells[0]:
        table.add_column(heading, justify="right", no_wrap=True)
    for row, figures in zip(rows, cells, strict=True):
        table.add_row(row["level"], *figures.values())
    return table


def _cells(row: Json) -> dict[str, str]:
    cells = {}
    if row["interval"]:
        low, high = row["interval"]
        cells = {"wins": f"{row['win_rate']:.1%}", "interval": f"{low * 100:.1f}–{high:.1%}"}
    margin = "" if row["points_margin"] is None else f" ±{row['points_margin']:.1f}"
    return cells | {
        "score": f"{row['score']:.1f}",
        "points": f"{row['points']:.1f}{margin}",
        "median": f"{row['median_ms']:.2f}",
        "p99": f"{row['p99_ms']:.2f}",
        "max": f"{row['max_ms']:.1f}",
    }
