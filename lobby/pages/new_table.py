"""Showing and sending the form for a new table, in a hall or as a challenge."""

from typing import Any

from django.http import HttpRequest

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.contract import games
from lobby.errors import Invalid, Refused, Unauthorized
from lobby.lessons import first_games
from lobby.pages.challenges import candidates
from lobby.pages.table_form import TableForm
from lobby.tables.actions import opening
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode, Table
from lobby.taler import ledger


def blank_form(request: HttpRequest, slug: str, mode: str, **initial: Any) -> TableForm:
    """It starts with what was chosen last time, or else with what suits a newcomer."""
    remembered = request.session.get(_memory(slug, mode)) or _for_a_newcomer(request, slug, mode)
    return TableForm(games()[slug].info, mode, initial={**remembered, **initial})


def context(request: HttpRequest, form: TableForm) -> dict[str, Any]:
    """What `pages/people_form.html` needs beside this form."""
    user = request.user if isinstance(request.user, User) else None
    may_stake = user is not None and not user.is_guest and not user.is_bot
    return {
        "game": games()[form.info.slug],
        "info": form.info,
        "may_stake": may_stake,
        "purse": ledger.balance(user.pk) if user and may_stake else 0,
        "candidates": candidates.offered(user, form.invited) if user else [],
    }


def submit(request: HttpRequest, form: TableForm) -> tuple[Table | None, int]:
    """The new table, or else the status of the refusal, which the form then shows."""
    if not form.is_valid():
        return None, Invalid.status
    try:
        table = open_table(request, form.setup())
    except Unauthorized:
        raise
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return None, refusal.status
    request.session[_memory(form.info.slug, form.mode)] = form.worth_remembering()
    return table, 200


def open_table(request: HttpRequest, setup: Setup) -> Table:
    share, ticket = request.POST.get("share", ""), request.POST.get("ticket", "")
    with guests.player(request) as user:
        return opening.open_table(user, setup, share, ticket)


def _for_a_newcomer(request: HttpRequest, slug: str, mode: str) -> dict[str, Any]:
    """The first game that the front page would start. Nothing for whoever has played one."""
    game = games()[slug]
    if mode != Mode.COMPUTER or first_games.recent(request.user, game):
        return {}
    first = first_games.very_first(game)
    return {"level": first.level, **{f"option_{name}": it for name, it in first.options.items()}}


def _memory(slug: str, mode: str) -> str:
    return f"setup {slug} {mode}"
