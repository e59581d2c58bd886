"""How people stand to each other: who is whose friend, and who blocks whom. It only reads."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from lobby.accounts.models import Block, Challengers, Friendship, User


def friendship(one_id: int, other_id: int) -> QuerySet[Friendship]:
    """The row of these two, if they have one. It may still be a request."""
    return Friendship.objects.filter(
        Q(asker=one_id, asked=other_id) | Q(asker=other_id, asked=one_id)
    )


def are_friends(one_id: int, other_id: int) -> bool:
    return friendship(one_id, other_id).exclude(accepted_at=None).exists()


def friend_ids(user_id: int) -> set[int]:
    accepted = Friendship.objects.exclude(accepted_at=None)
    pairs = accepted.filter(Q(asker=user_id) | Q(asked=user_id)).values_list("asker", "asked")
    return {asked if asker == user_id else asker for asker, asked in pairs}


def blocks(user_id: int, other_id: int) -> bool:
    return Block.objects.filter(user=user_id, blocked=other_id).exists()


def blocked_by(user_id: int) -> set[int]:
    """Whom this person blocks. Nobody may be shown who blocks them."""
    return set(Block.objects.filter(user=user_id).values_list("blocked", flat=True))


def kept_apart(user_id: int, others: Iterable[int | None]) -> set[int]:
    """Those of `others` who block this person, or whom this person blocks."""
    ids = [pk for pk in others if pk is not None and pk != user_id]
    found = Block.objects.filter(
        Q(user=user_id, blocked__in=ids) | Q(user__in=ids, blocked=user_id)
    )
    pairs = found.values_list("user", "blocked") if ids else ()
    return {blocked if blocker == user_id else blocker for blocker, blocked in pairs}


def challengeable_by(user_id: int) -> QuerySet[User]:
    """A block and the setting "nobody" look the same here, so pages may show the answer."""
    accepted = Friendship.objects.exclude(accepted_at=None)
    is_friend = Q(pk__in=accepted.filter(asker=user_id).values("asked")) | Q(
        pk__in=accepted.filter(asked=user_id).values("asker")
    )
    willing = Q(challengers=Challengers.EVERYONE) | (Q(challengers=Challengers.FRIENDS) & is_friend)
    return (
        User.objects.filter(willing, is_active=True)
        .exclude(pk=user_id)
        .exclude(pk__in=Block.objects.filter(user=user_id).values("blocked"))
        .exclude(pk__in=Block.objects.filter(blocked=user_id).values("user"))
    )


def admits_challenge(person: User, challenger_id: int) -> bool:
    return challengeable_by(challenger_id).filter(pk=person.pk).exists()
