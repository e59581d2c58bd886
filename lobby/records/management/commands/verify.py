from django.core.management.base import CommandParser

from lobby.contract import Json
from lobby.records.answering import RecordCommand
from lobby.records.errors import BadDeal
from lobby.records.fairness import check_deal, deal_of
from lobby.records.format import Record


class Command(RecordCommand):
    help = "Recomputes every draw of each finished game. Exits 1, with the cause, if one differs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--hash", help="the hash that you were shown before the game")
        parser.add_argument("--share", help="the share that you added")
        super().add_arguments(parser)

    def answer(self, record: Record, options: Json) -> Json:
        deal = deal_of(record)
        if options["hash"] is not None and options["hash"].strip().lower() != deal.hash.lower():
            raise BadDeal("the record's hash is not the one that you were shown")
        shares = [share.lower() for share in deal.shares]
        if options["share"] is not None and options["share"].strip().lower() not in shares:
            raise BadDeal("your share is not among the record's")
        return {
            "verified": True,
            "draws": len(check_deal(record)),
            "first_draw": deal.first_draw,
            "hash": deal.hash,
            "shares": deal.shares,
        }
