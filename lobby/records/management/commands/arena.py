import json
from argparse import ArgumentTypeError
from statistics import fmean, median
from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from lobby.contract import BadOptions, Json, all_levels, games
from lobby.records import arena
from lobby.records.answering import OfflineCommand


class Command(OfflineCommand):
    help = "Plays computers against each other, with rotated seats."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", choices=games(), help=", ".join(games()))
        levels = f"one for each seat: {', '.join(all_levels())}"
        parser.add_argument("levels", metavar="LEVEL", nargs="+", choices=all_levels(), help=levels)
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

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), auto_refresh=False) as progress:
            # No thread redraws the bar, since its CPU time would count as thinking.
            for number in progress.track(range(count), description=game.info.name):
                arena.play(game, rules, entrants, options["seed"], number)

        rows = [_figures(entrant, count, alone=len(entrants) == 1) for entrant in entrants]
        if options["json"]:
            self.stdout.write(json.dumps({"games": count, "options": rules, "rows": rows}))
        else:
            Console().print(
                _table(f"{game.info.name}, {count} games, seed {options['seed']}", rows)
            )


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
