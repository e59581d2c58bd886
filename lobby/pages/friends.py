"""The friends' page, the buttons that change a friendship, and the score at a table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from lobby.accounts import relations
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.friends import actions, pushed_parts, scores, search
from lobby.pages.wayback import way_back
from lobby.tables.core import access
from lobby.tables.models import Status
from lobby.web.table_views import for_scripts

LONGEST_SEARCH = 64
LARGEST_ID = 2**63 - 1


@require_safe
@own
def page(request: HttpRequest, user: User) -> HttpResponse:
    if user.is_guest:
        return render(request, "friends/for_guests.html")
    typed = request.GET.get("name", "")[:LONGEST_SEARCH].strip()
    found, has_more = search.by_name(user, typed)
    context = {"typed": typed, "longest": LONGEST_SEARCH, "found": found, "has_more": has_more}
    if request.headers.get("HX-Target") == "found":
        return render(request, "friends/found.html", context)
    return render(request, "friends/page.html", {**context, "lists": pushed_parts.lists(user)})


@require_safe
def poll_online(request: HttpRequest) -> HttpResponse:
    user = request.user
    return pushed_parts.online(user if isinstance(user, User) else None).answer(request)


@require_safe
def poll_lists(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return HttpResponseClientRefresh()
    return pushed_parts.lists(request.user).answer(request)


@require_POST
@own
def act(request: HttpRequest, user: User, user_id: int, action: str) -> HttpResponse:
    try:
        messages.success(request, _carry_out(action, user, min(user_id, LARGEST_ID)))
    except Refused as refusal:
        messages.warning(request, refusal.message)
    return redirect(way_back(request))


@require_http_methods(["GET", "HEAD", "POST"])
@own
def end(request: HttpRequest, user: User, user_id: int) -> HttpResponse:
    if not relations.are_friends(user.pk, min(user_id, LARGEST_ID)):
        return redirect("friends")
    friend = User.objects.get(pk=user_id)
    if request.method != "POST":
        return render(request, "friends/end.html", {"friend": friend})
    actions.end(user, user_id)
    messages.success(request, _("You and %(name)s are no longer friends.") % {"name": friend})
    return redirect("friends")


@require_safe
@for_scripts
def score_panel(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    """The reader's score against each of the others: for the waiting room and the end board."""
    table = access.watchable(table_id, user.pk)
    others = {seat.user: seat.name for seat in table.seats if seat.user and seat.user != user.pk}
    if not others or not (table.status == Status.WAITING or table.seat_of(user.pk)):
        return HttpResponse()
    found = scores.between(user.pk, others)
    rivals = [(others[pk], by_game) for pk, by_game in found.items()]
    if not rivals:
        return HttpResponse()
    return render(request, "friends/score_panel.html", {"rivals": rivals})


def _carry_out(action: str, user: User, other_id: int) -> str:
    """Returns what to tell the person."""
    if action == "decline":
        actions.decline(user, other_id)
        return _("The friend request is declined.")
    if action == "withdraw":
        actions.withdraw(user, other_id)
        return _("Your friend request is withdrawn.")
    friendship = (actions.ask if action == "ask" else actions.accept)(user, other_id)
    name = {"name": User.objects.get(pk=other_id).username}
    if friendship.accepted_at:
        return _("You and %(name)s are friends now.") % name
    return _("You have asked %(name)s to be your friend.") % name
