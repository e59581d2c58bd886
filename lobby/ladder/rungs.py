"""A game's ladder as one player stands on it."""

from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser

from lobby.accounts.models import User
from lobby.contract import Game, Level
from lobby.contract.ladder import Character
from lobby.rewards import earning
from lobby.rewards.models import Deed
from lobby.web import levels


class Rung(NamedTuple):
    level: Level
    label: str
    sentence: str  # how the level plays
    character: Character
    face: str  # its address
    is_beaten: bool


def reward_key(slug: str, level: Level) -> str:
    return f"{slug}:{level}"


def of(game: Game[Any], user: User | AnonymousUser) -> list[Rung]:
    """The levels that this site has, weakest first. Empty for a game without a ladder."""
    if game.ladder is None:
        return []
    beaten = earning.earned(user, Deed.FIRST_WIN)
    return [
        Rung(
            level.name,
            level.label,
            level.sentence,
            game.ladder.characters[level.name],
            levels.face(game.info, level.name),
            reward_key(game.info.slug, level.name) in beaten,
        )
        for level in levels.described(game.info)
    ]


def next_of(rungs: list[Rung]) -> Rung | None:
    """The one above the highest that is beaten; from the top, the weakest that was skipped."""
    above = max((index + 1 for index, rung in enumerate(rungs) if rung.is_beaten), default=0)
    return next((rung for rung in [*rungs[above:], *rungs] if not rung.is_beaten), None)
