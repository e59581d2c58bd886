from django.core.management.base import CommandParser

from lobby.contract import CHANCE, Json, Move, cores
from lobby.records import analysis, masters
from lobby.records.answering import RecordCommand
from lobby.records.errors import NoMaster
from lobby.records.format import Record
from lobby.records.referee import replay


class Command(RecordCommand):
    help = "Prints, for each record, the chances to win, each move's loss and each seat's luck."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
        super().add_arguments(parser)

    def answer(self, record: Record, options: Json) -> Json:
        game, log = record.rules, _log(record)
        if game.master is None:
            cause = "" if cores.can_compile() else f": {masters.why_absent()}"
            raise NoMaster(f"{record.game} has no master here{cause}")
        masters.prepare(game)
        *steps, _end = analysis.steps(game, record.options, log)
        found = [analysis.figures(game, step, options["seed"]) for step in steps]
        return {
            "start": found[0].chances,
            "moves": [_described(each.decision) for each in found if each.decision],
            "luck": analysis.total(each.luck for each in found),
        }


def _log(record: Record) -> analysis.Log:
    """Referees the record, and gives each move its draws."""
    game, played = record.rules, replay(record)
    draws = iter(record.draws[: played.drawn])
    moves: list[Move | None] = [None, *record.moves]
    state, log = game.start(record.options), []
    for move in moves:
        if move is not None:
            state, _ = game.play(state, move)
        drawn = []
        while game.to_move(state) == CHANCE and (item := next(draws, None)) is not None:
            state, _ = game.draw(state, item)
            drawn.append(item)
        log.append((move, drawn))
    return log


def _described(decision: analysis.Decision) -> Json:
    return {
        "seat": decision.seat,
        "chances": decision.chances,
        "loss": decision.loss,
        "best": decision.searched[0].move,
    }
