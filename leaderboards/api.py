"""The API's route for the leaderboards and the day's list."""

from typing import Annotated, Literal

from django.http import HttpResponse
from ninja import Query, Router
from pydantic import BaseModel, Field

from leaderboards import lists
from leaderboards.periods import Period
from lobby.api.base import ERRORS, ApiRequest, answer
from lobby.contract import Json
from lobby.daily import actions as daily
from lobby.daily import lists as daily_lists
from lobby.daily.pages import known_game
from lobby.web.ranking import LAST_PAGE, Line

ROWS_A_PAGE = 100

router = Router()


class Choice(BaseModel):
    period: Literal["day", "week", "month", "all", "rating", "daily"] = "all"
    page: Annotated[int, Field(ge=1, le=LAST_PAGE)] = 1


class Row(BaseModel):
    rank: int
    name: str
    points: int
    advice: int = Field(0, description="How often advice was taken; on the day's list only")


class Leaderboard(BaseModel):
    rows: list[Row]
    you: Row | None
    more: bool


@router.get("leaderboards/{game}", response={200: Leaderboard, **ERRORS}, summary="A leaderboard")
def leaderboard(request: ApiRequest, game: str, choice: Query[Choice]) -> HttpResponse:
    slug, user = known_game(game), request.auth
    if choice.period == "daily":
        daily.require_member(user)
        ranking = daily_lists.ranking(daily.todays_deal(slug), user, choice.page, ROWS_A_PAGE)
    else:
        ranking = lists.ranking(slug, Period(choice.period), user, choice.page, ROWS_A_PAGE)
    rows = [_row(line) for line in ranking.lines]
    own = _row(ranking.own) if ranking.own else None
    return answer({"rows": rows, "you": own, "more": ranking.has_more})


def _row(line: Line) -> Json:
    row = {"rank": line.rank, "name": line.name, "points": line.points}
    return row if line.advice is None else {**row, "advice": line.advice}
