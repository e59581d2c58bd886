"""The admin's view of the ledger. A correction is made on a player's page."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from lobby.accounts.models import User
from lobby.backoffice.base import ReadOnlyAdmin, address, link
from lobby.tables.models import Table
from lobby.taler import ledger
from lobby.taler.models import Transfer
from lobby.tournaments.models import Tournament


class TransferAdmin(ReadOnlyAdmin):
    list_display = ("at", "kind", "payer", "payee", "amount", "reason")
    list_filter = ("kind",)
    ordering = ("-pk",)
    search_fields = ("source",)
    search_help_text = _("By a player's whole name, or by an account: player:ID or pot:TABLE.")
    fields = ("at", "kind", "payer", "payee", "amount", "reason", "booked_by", "key")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if term := search_term.strip():
            accounts = [term, *(ledger.player(user.pk) for user in User.objects.named(term))]
            queryset = queryset.filter(Q(source__in=accounts) | Q(target__in=accounts))
        return queryset, False

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """Fetches a page's names in one query."""
        changelist = super().get_changelist_instance(request)
        _name_players(list(changelist.result_list))
        return changelist

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Any:
        if transfer := super().get_object(request, object_id, from_field):
            _name_players([transfer])
        return transfer

    @admin.display(description=_("from"))
    def payer(self, transfer: Any) -> str:
        return _account(transfer.source, transfer.names)

    @admin.display(description=_("to"))
    def payee(self, transfer: Any) -> str:
        return _account(transfer.target, transfer.names)

    @admin.display(description=_("booked by"))
    def booked_by(self, transfer: Transfer) -> str:
        booker = User.objects.filter(pk=transfer.admin_id or 0).first()
        return link(address(User, booker.pk), booker.username) if booker else "–"


def _name_players(transfers: list[Any]) -> None:
    ids = [
        account.removeprefix(ledger.PLAYER_PREFIX)
        for transfer in transfers
        for account in (transfer.source, transfer.target)
        if account.startswith(ledger.PLAYER_PREFIX)
    ]
    people = User.objects.filter(pk__in=ids).values_list("pk", "username")
    names = {ledger.player(pk): name for pk, name in people}
    for transfer in transfers:
        transfer.names = names


def _account(account: str, names: dict[str, str]) -> str:
    key = account.partition(":")[2]
    if account.startswith(ledger.PLAYER_PREFIX):
        return link(address(User, key), names.get(account, account))
    if account.startswith(ledger.POT_PREFIX):
        return link(address(Table, key), _("Pot of %(table)s") % {"table": key})
    if account.startswith(ledger.TOURNAMENT_PREFIX):
        return link(address(Tournament, key), _("Pot of tournament %(id)s") % {"id": key})
    return str(_("Bank"))
