"""The API's route for the inbox."""

from typing import Annotated

from django.http import HttpResponse
from ninja import Query, Router
from pydantic import BaseModel, Field

from lobby import clock
from lobby.api.base import ERRORS, ApiRequest, answer
from lobby.contract import Json
from lobby.inbox import models, notices, wording

PAGE_SIZE = 200

router = Router()


class Paging(BaseModel):
    before: Annotated[int, Field(ge=1, le=notices.LARGEST_ID)] = notices.LARGEST_ID


class Notice(BaseModel):
    id: int
    kind: models.Kind
    table: str | None
    at: int = Field(description="Milliseconds since 1970")
    read: bool
    title: str
    text: str
    path: str = Field(description="The page that it is about")


class Inbox(BaseModel):
    notices: list[Notice]
    more: bool = Field(description="Whether older ones follow; ask with `before`, the last id")


@router.get("inbox", response={200: Inbox, **ERRORS}, summary="Your notices, the newest first")
def inbox(request: ApiRequest, paging: Query[Paging]) -> HttpResponse:
    found, more = notices.page_of(request.auth.pk, PAGE_SIZE, paging.before)
    return answer({"notices": [_shown(notice) for notice in found], "more": more})


def _shown(notice: models.Notice) -> Json:
    return {
        "id": notice.pk,
        "kind": notice.kind,
        "table": notice.table_id,
        "at": clock.millis(notice.at.timestamp()),
        "read": notice.read_at is not None,
        **wording.of(notice)._asdict(),
    }
