"""A remote duel ("Fernduell"): a duplicate of one fresh deal, made from an end board."""

from collections.abc import Collection

from django.conf import settings
from django.db import transaction
from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lobby import clock, limits
from lobby.accounts import relations
from lobby.accounts.models import Challengers, User
from lobby.errors import Conflict, Forbidden, Invalid
from lobby.tables.core import access, seating, store
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode, Table
from lobby.tournaments.actions import entering, founding, rounds
from lobby.tournaments.core.change import changing
from lobby.tournaments.core.plans import Plan
from lobby.tournaments.duplicate import attempts, notices
from lobby.tournaments.duplicate.models import Duel
from lobby.tournaments.models import Format, Tournament

DAYS = (1, 3, 7, 14)
USUAL_DAYS = 3
SENT_AN_HOUR = 20
NOT_A_FRIEND = gettext_lazy("One of them cannot be sent a duel. Choose again.")


def is_offered(table: Table, user_id: int) -> bool:
    """To whoever has played this table against computers."""
    is_alone = not table.kind.with_people and not table.kind.at_one_device
    has_computers = any(seat.computer for seat in table.seats)
    return table.is_over and is_alone and has_computers and table.seat_of(user_id) is not None


def origin(table_id: str, user: User) -> Table:
    """The table whose settings a duel takes, if this person may make one from it."""
    table = access.watchable(table_id, user.pk)
    access.seat_index(table, user.pk)
    if not is_offered(table, user.pk):
        raise Conflict("no_duel", _("A remote duel follows a game against computers."))
    attempts.require_member(user)
    return table


def under_way(table: Table) -> Tournament | None:
    """The duel that was made from this table, while friends can still join it."""
    made = Duel.objects.filter(table=table).select_related("tournament")
    return next((it.tournament for it in made if attempts.is_being_played(it.tournament)), None)


def friends_of(user_id: int) -> list[User]:
    """Those who can be sent a duel."""
    friends = User.objects.filter(pk__in=relations.friend_ids(user_id))
    members = friends.filter(is_active=True, is_guest=False, is_bot=False)
    return list(members.exclude(challengers=Challengers.NOBODY).order_by("name_key"))


@transaction.atomic
def send(table_id: str, user: User, friend_ids: Collection[int], days: int) -> Tournament:
    """Makes the duel, unless this table has one under way, and invites each friend once."""
    table, chosen = origin(table_id, user), set(friend_ids)
    if len(chosen) > settings.MAX_INVITATIONS:
        message = _("Choose at most %(count)d friends. The others can use the link.")
        raise Invalid("too_many_invitations", message % {"count": settings.MAX_INVITATIONS})
    limits.spend(f"duel {user.pk}", SENT_AN_HOUR, seconds=3600)
    # Only friends are locked. Asked again under the lock, since a block ends a friendship.
    store.lock_people([user.pk, *(chosen & relations.friend_ids(user.pk))])
    if not chosen <= {friend.pk for friend in friends_of(user.pk)}:
        raise Forbidden("not_a_friend", str(NOT_A_FRIEND))
    with changing((under_way(table) or _found(table, user, days)).id) as tournament:
        for friend_id in sorted(chosen - reached(tournament, chosen)):
            notices.invite(tournament, friend_id)
    return tournament


def reached(tournament: Tournament, among: set[int]) -> set[int]:
    """Who of these has been invited, or has joined."""
    entered = tournament.entrants.filter(user__in=among).values_list("user", flat=True)
    return notices.invited(tournament, among) | set(entered)


def _found(table: Table, user: User, days: int) -> Tournament:
    day = formats.date_format(timezone.localdate(clock.now()), "MONTH_DAY_FORMAT")
    level = seating.level_of(table)
    plan = Plan(
        name=_("Remote duel of %(day)s") % {"day": day},
        table=Setup(table.game, Mode.COMPUTER.value, table.options, level, tempo=table.tempo),
        format=Format.DUPLICATE,
        rounds=1,
        days=days,
        listed=False,
    )
    tournament = founding.create(user, plan)
    entering.join(tournament.id, user)
    rounds.start(tournament.id, user)
    Duel.objects.create(tournament=tournament, table=table)
    return tournament
