"""The page on which several people sit down at one device."""

from itertools import zip_longest
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.contract import Info, games
from lobby.errors import Invalid, Refused, Unauthorized
from lobby.pages import listings
from lobby.pages.table_form import Pick, TableForm
from lobby.tables.actions import opening
from lobby.tables.core import one_device
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode

REMEMBERED_NAMES = "names at one device"


class OneDeviceForm(TableForm):
    """The form against the computer, with names and a number of computers in place of seats."""

    def __init__(self, info: Info, data: Any = None, initial: Any = None) -> None:
        super().__init__(info, Mode.COMPUTER, data, initial)
        del self.fields["players"]
        counts = range(info.max_players - one_device.FEWEST + 1)
        self.fields["computers"] = Pick(_("Computers"), [(n, n) for n in counts], 0)

    def setup_for(self, names: list[str]) -> Setup:
        chosen = self.cleaned_data
        options = {switch.name: chosen[f"option_{switch.name}"] for switch in self.info.switches}
        options["players"] = len(names) + chosen["computers"]
        if options["players"] > self.info.max_players:
            message = _("The table has %(count)d seats, for people and computers together.")
            raise Invalid("bad_setting", message % {"count": self.info.max_players})
        return Setup(self.info.slug, Mode.LOCAL, options, chosen["level"], names=names)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, slug: str) -> HttpResponse:
    if not listings.may_see(request):
        raise Unauthorized("members_only", _("This site is for members. Log in or sign up."))
    info, memory = games()[slug].info, f"setup {slug} {Mode.LOCAL}"
    if request.method != "POST":
        form = OneDeviceForm(info, initial=request.session.get(memory))
        return _page(request, form, request.session.get(REMEMBERED_NAMES) or _own_name(request))
    form, typed = OneDeviceForm(info, request.POST), request.POST.getlist("names")
    if not form.is_valid():
        return _page(request, form, typed, Invalid.status)
    names = [name for name in typed if name.strip()]
    share, ticket = request.POST.get("share", ""), request.POST.get("ticket", "")
    try:
        with guests.player(request) as user:
            table = opening.open_table(user, form.setup_for(names), share, ticket)
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return _page(request, form, typed, refusal.status)
    request.session[memory] = form.worth_remembering()
    request.session[REMEMBERED_NAMES] = one_device.checked_names(info, names)
    return redirect(table)


def _own_name(request: HttpRequest) -> list[str]:
    user = request.user
    return [user.username] if isinstance(user, User) and not user.is_guest else []


def _page(
    request: HttpRequest, form: OneDeviceForm, names: list[str], status: int = 200
) -> HttpResponse:
    most = one_device.most_people(form.info)
    context = {
        "game": games()[form.info.slug],
        "info": form.info,
        "form": form,
        "names": [name for name, _place in zip_longest(names[:most], range(most), fillvalue="")],
        "fewest": one_device.FEWEST,
        "longest": one_device.LONGEST_NAME,
    }
    return render(request, "pages/one_device.html", context, status=status)
