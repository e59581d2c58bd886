"""The admin's pages for accounts."""

from typing import Any

from django.contrib import admin
from django.db.models import ManyToManyField, Q, QuerySet
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from lobby import clock
from lobby.accounts import actions, names
from lobby.accounts.models import User
from lobby.backoffice import sanctions
from lobby.backoffice.base import ReadOnlyAdmin, link, list_address
from lobby.chat.models import Line
from lobby.daily.models import Attempt
from lobby.tables.models import Table
from lobby.taler import ledger
from lobby.taler.models import Transfer

ROLES = ("is_staff", "is_superuser", "groups")
FACTS = ("email", "standing", "taler", "date_joined", "last_seen", "more")


class StandingFilter(admin.SimpleListFilter):
    title = _("standing")
    parameter_name = "standing"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("silenced", _("Silenced")), ("banned", _("Banned")), ("deleted", _("Deleted"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        choices = {
            "silenced": Q(silenced_until__gt=clock.now()),
            "banned": Q(is_active=False, deleted_at=None),
            "deleted": Q(deleted_at__isnull=False),
        }
        return queryset.filter(choices.get(self.value() or "", Q()))


class PlayerAdmin(ReadOnlyAdmin):
    """Only the name and the roles can be edited."""

    list_display = ("username", "standing", "taler", "last_seen", "date_joined")
    list_filter = (StandingFilter, "is_guest", "is_bot", "is_staff")
    list_select_related = ("wallet",)
    ordering = ("-pk",)
    search_fields = ("name_key",)
    search_help_text = _("By name or e-mail address.")
    fieldsets = ((None, {"fields": ("username", *FACTS)}), (_("Roles"), {"fields": ROLES}))
    formfield_overrides = {ManyToManyField: {"widget": CheckboxSelectMultiple}}
    object_actions = sanctions.ACTIONS

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        user = request.user
        if not isinstance(user, User) or not user.has_perm(sanctions.MANAGES_PLAYERS):
            return False
        return obj is None or sanctions.is_above(user, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        """Nobody changes their own roles, so the site cannot lose its last admin."""
        gives_roles = getattr(request.user, "is_superuser", False)
        if gives_roles and obj and obj != request.user and not obj.is_guest:
            return FACTS
        return FACTS + ROLES

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if term := search_term.strip():
            queryset = queryset.filter(
                Q(name_key__contains=names.key(term)) | Q(email__icontains=term)
            )
        return queryset, False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if "username" in form.changed_data:
            actions.rename(obj, obj.username)
        obj.write(update_fields=set(form.changed_data) - {"username", "groups"})

    @admin.display(description=_("standing"))
    def standing(self, player: User) -> str:
        marks = [
            (player.deleted_at, _("Deleted")),
            (not player.is_active and not player.deleted_at, _("Banned")),
            (sanctions.is_silenced(player), _("Silenced")),
            (player.is_guest, _("Guest")),
            (player.is_bot, _("Bot")),
            (player.is_staff, _("Admin")),
        ]
        return ", ".join(str(label) for holds, label in marks if holds) or "–"

    @admin.display(description=_("Taler"), ordering="wallet__balance")
    def taler(self, player: User) -> int:
        return player.wallet.balance if hasattr(player, "wallet") else 0

    @admin.display(description=_("see also"))
    def more(self, player: User) -> SafeString:
        links = [
            link(list_address(Table, players__user=player.pk), _("Tables")),
            link(list_address(Transfer, q=ledger.player(player.pk)), _("Transfers")),
            link(list_address(Line, user=player.pk), _("Chat lines")),
            link(list_address(Attempt, user=player.pk), _("Daily results")),
        ]
        return format_html_join(" · ", "{}", ((each,) for each in links))
