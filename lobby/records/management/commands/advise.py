from random import Random

from django.core.management.base import CommandParser

from lobby.contract import CHANCE, MASTER, Json, all_levels
from lobby.records import masters
from lobby.records.answering import RecordCommand
from lobby.records.errors import BadRecord
from lobby.records.format import Record
from lobby.records.referee import replay


class Command(RecordCommand):
    help = "Prints, for each record, a computer's move for the seat to move, and its reason."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--level",
            type=masters.level,
            help=f"{', '.join(all_levels())}; default: strong, or the game's strongest",
        )
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
        super().add_arguments(parser)

    def answer(self, record: Record, options: Json) -> Json:
        game, state = record.rules, replay(record).last
        level = options["level"] or game.info.advice_level
        if level not in game.info.levels:
            raise BadRecord(f"{record.game} has only the levels {', '.join(game.info.levels)}")
        mover = game.to_move(state)
        if mover is None or mover == CHANCE:
            cause = "the game is over" if mover is None else "a draw is due"
            raise BadRecord(f"no seat is to move: {cause}")
        if level == MASTER:
            masters.prepare(game)
        # Afresh for each record, so its neighbours do not matter; and anew with each move.
        rng = Random(f"{options['seed']}/{len(record.moves)}")
        advice = game.advise(state, level, rng)
        return {"move": advice.move, "reason": advice.reason}
