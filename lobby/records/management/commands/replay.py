from lobby.contract import Json
from lobby.records.answering import RecordCommand
from lobby.records.format import Record
from lobby.records.referee import verdict


class Command(RecordCommand):
    help = "Referees each record and prints one JSON line for it. Exits 1 if any is refused."

    def answer(self, record: Record, options: Json) -> Json:
        return verdict(record)
