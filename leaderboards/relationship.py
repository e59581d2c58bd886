"""How a profile's reader stands to its player."""

from dataclasses import dataclass

from lobby.accounts import relations
from lobby.accounts.models import User
from lobby.friends import requests, scores, whereabouts


@dataclass(frozen=True)
class Relationship:
    standing: requests.Standing
    is_blocked: bool  # by the reader; nobody is shown who blocks them
    may_challenge: bool
    friend: whereabouts.Friend | None
    scores: list[scores.Score]


def of(reader: User, player: User) -> Relationship:
    standing = requests.standing(reader.pk, player.pk)
    is_blocked = relations.blocks(reader.pk, player.pk)
    friends = whereabouts.friends_of([reader.pk])[reader.pk] if standing == "friends" else []
    return Relationship(
        standing=standing,
        is_blocked=is_blocked,
        may_challenge=relations.admits_challenge(player, reader.pk),
        friend=next((friend for friend in friends if friend.id == player.pk), None),
        scores=scores.between(reader.pk, [player.pk]).get(player.pk, []),
    )
