import json
from typing import Any

from django.core.management.base import CommandError, CommandParser

from lobby.contract import games
from lobby.records.answering import OfflineCommand
from lobby.records.puzzles.format import read


class Command(OfflineCommand):
    help = "Prints the puzzles that ship with a game, one record a line, with their solutions."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", choices=games(), help=", ".join(games()))

    def handle(self, *args: Any, **options: Any) -> None:
        game = games()[options["game"]]
        if game.puzzles is None:
            raise CommandError(f"{game.info.name} has no puzzles.")
        for puzzle in read(game.puzzles.file):
            position, verdict = puzzle.position, puzzle.verdict
            own = {
                "solutions": verdict.solutions,
                "theme": verdict.kind.theme,
                "id": position.id(game),
            }
            self.stdout.write(json.dumps(position.record(game) | own))
