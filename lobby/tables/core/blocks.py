"""Keeping two people from one table when one of them blocks the other."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from lobby.accounts import relations
from lobby.accounts.models import Block, User
from lobby.errors import Forbidden


def no_challenges(name: str) -> Forbidden:
    """One refusal for a block and for a setting, so that nobody learns who blocks them."""
    return Forbidden("no_challenges", _("%(name)s cannot be challenged.") % {"name": name})


def require_none(user_id: int, others: Mapping[int, str]) -> None:
    """`others` are names by id. Lock all of them first, as blocking does."""
    if apart := relations.kept_apart(user_id, others):
        if own := apart & relations.blocked_by(user_id):
            message = _("You have blocked %(name)s. You can undo that in your settings.")
            raise Forbidden("blocked", message % {"name": others[min(own)]})
        raise no_challenges(others[min(apart)])


def blockers_among(people: Sequence[User]) -> dict[int, User]:
    """For each of these people whom another of them blocks: one who does."""
    by_id = {person.pk: person for person in people}
    found = Block.objects.filter(user__in=by_id, blocked__in=by_id).order_by("pk")
    return {blocked: by_id[blocker] for blocked, blocker in found.values_list("blocked", "user")}


def company_for(user: User, others: Sequence[User]) -> list[User]:
    """Those who can share a table with this person and with each other. It refuses if none can."""
    apart = relations.kept_apart(user.pk, [other.pk for other in others])
    company = [other for other in others if other.pk not in apart]
    if not company:
        require_none(user.pk, {other.pk: other.username for other in others})
    while len(company) > 1 and (blocked := blockers_among(company)):
        company = [other for other in company if other.pk != min(blocked)]
    return company
