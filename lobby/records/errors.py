"""Why a record is refused."""

from lobby.contract import Json

LONGEST_MESSAGE = 300  # a message may quote the record, which may be of any size


class RecordError(Exception):
    """`where` points into the record, as `move=3` does."""

    code: str

    def __init__(self, message: str, **where: int) -> None:
        if len(message) > LONGEST_MESSAGE:
            message = message[:LONGEST_MESSAGE] + "…"
        super().__init__(message)
        self.where = where

    def answer(self) -> Json:
        return {"error": self.code, **self.where, "message": str(self)}


class BadRecord(RecordError):
    code = "bad_record"


class IllegalMoveInRecord(RecordError):
    code = "illegal_move"


class BadDeal(RecordError):
    code = "bad_deal"


class NoMaster(RecordError):
    code = "no_master"
