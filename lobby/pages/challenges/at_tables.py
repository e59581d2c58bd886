"""Challenges on a table's page: in its waiting room, and on its end board."""

from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lobby import clock
from lobby.accounts import relations
from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.pages import wording
from lobby.tables.core import access, invitations
from lobby.tables.models import First, Table
from lobby.web import table_views


def why_turned_away(table: Table, user: User) -> Refused | None:
    """A table whose invitation is void has nothing to offer, unless there is a game to watch."""
    return None if table.state else invitations.why_void(table, user.pk, clock.seconds())


def waiting_room_context(table: Table, user: User) -> dict[str, Any]:
    invited = [seat.user for seat in invitations.open_ones(table)]
    if not invited:
        return {}
    return {
        "is_invited": user.pk in invited,
        "usual_settings": _usual_settings(table) if user.pk in invited else [],
        "invited_until": datetime.fromtimestamp(invitations.lapse_at(table), UTC),
        "ask_again_after": wording.duration(settings.ASK_AGAIN_AFTER),
    }


@require_safe
@table_views.for_scripts
def end_panel(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = access.watchable(table_id, user.pk)
    seated = [seat.user for seat in table.seats if seat.user and not table.kind.at_one_device]
    people = relations.challengeable_by(user.pk).filter(pk__in=seated).order_by("name_key")
    friends = relations.friend_ids(user.pk) if len(people) > 1 else set()
    context = {"table": table, "people": sorted(people, key=lambda it: it.pk not in friends)}
    return render(request, "challenges/end_panel.html", context) if people else HttpResponse()


def _usual_settings(table: Table) -> list[str]:
    """The labels name only what differs from a plain game, and the invited see every setting."""
    info, said = table.rules.info, {True: _("yes"), False: _("no")}
    usual = [
        (switch.label, said[bool(info.defaults[switch.name])])
        for switch in info.switches
        if table.options.get(switch.name) == info.defaults[switch.name]
    ]
    if table.first == First.LOT:
        usual.append((_("Who goes first"), _("By lot")))
    if table.tempo == "normal":
        usual.append((_("Tempo"), _("Normal")))
    if not table.casual:
        usual.append((_("Counts for the rating"), said[True]))
    if table.aids and info.aids:
        usual.append((_("Aids"), said[True]))
    return [f"{label}: {value}" for label, value in usual]
