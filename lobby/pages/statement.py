"""A player's statement: every Taler that came and went."""

from typing import NamedTuple

from django.conf import settings
from django.db.models import Case, F, Sum, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.contract import games
from lobby.rewards import earning
from lobby.rewards.models import Deed
from lobby.tables.models import Table
from lobby.taler import actions, ledger
from lobby.taler.models import Kind, Transfer
from lobby.tournaments.models import Tournament
from lobby.web.ranking import page_asked_for

ENTRIES_A_PAGE = 30


class Entry(NamedTuple):
    transfer: Transfer
    change: int
    balance: int  # after it
    game: str
    tournament: Tournament | None


@require_safe
@own
def statement(request: HttpRequest, user: User) -> HttpResponse:
    page = page_asked_for(request)
    skipped = (page - 1) * ENTRIES_A_PAGE
    transfers = list(ledger.statement(user.pk)[skipped : skipped + ENTRIES_A_PAGE + 1])
    context = {
        "balance": ledger.balance(user.pk),
        "bonus": settings.DAILY_BONUS,
        "bonus_is_due": actions.may_collect_bonus(user),
        "rewards": [
            (Kind(deed).label, amount)
            for deed in Deed
            if (amount := earning.amount_for(deed, user))
        ],
        "entries": _entries(user, transfers[:ENTRIES_A_PAGE]),
        "page": page,
        "has_more": len(transfers) > ENTRIES_A_PAGE,
    }
    return render(request, "taler/statement.html", context)


def _entries(user: User, transfers: list[Transfer]) -> list[Entry]:
    if not transfers:
        return []
    account = ledger.player(user.pk)
    signed = Case(When(target=account, then=F("amount")), default=-F("amount"))
    so_far = ledger.statement(user.pk).filter(pk__lte=transfers[0].pk)
    balance = so_far.aggregate(balance=Sum(signed))["balance"]
    tables = Table.objects.filter(pk__in=[transfer.table_id for transfer in transfers])
    slugs = dict(tables.values_list("id", "game"))
    tournaments = Tournament.objects.in_bulk({it.tournament_id for it in transfers} - {None})
    entries = []
    for transfer in transfers:
        change = transfer.amount if transfer.target == account else -transfer.amount
        rewarded_in = earning.key_paid_by(transfer).partition(":")[0]
        game = games().get(slugs.get(transfer.table_id or "", rewarded_in))
        tournament = tournaments.get(transfer.tournament_id)
        entries.append(Entry(transfer, change, balance, game.info.name if game else "", tournament))
        balance -= change
    return entries
