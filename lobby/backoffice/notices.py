"""The admin's page for notices that could not be delivered. It shows no address and no text."""

from datetime import UTC, datetime
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lobby.accounts.models import User
from lobby.backoffice.base import ObjectAction, Outcome, ReadOnlyAdmin, address_of, link
from lobby.inbox import delivery
from lobby.inbox.models import Delivery
from lobby.web import time_zone


def try_again(admin: User, undelivered: Delivery) -> Outcome:
    delivery.try_again(undelivered)
    return Outcome(gettext("It is tried once more, and leaves this list if it arrives."))


class DeliveryAdmin(ReadOnlyAdmin):
    list_display = ("written", "player", "kind", "channel", "attempts", "error", "next_attempt")
    list_filter = ("channel",)
    search_fields = ("notice__user__username",)
    ordering = ("-pk",)
    fields = list_display
    object_actions = (
        ObjectAction(
            "retry",
            _("Try again"),
            _("It goes out once more, unless the player has read it meanwhile."),
            "inbox.change_delivery",
            try_again,
            lambda admin, undelivered: undelivered.due_at is None,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return delivery.undelivered().select_related("notice__user")

    @admin.display(description=_("written at"))
    def written(self, undelivered: Delivery) -> str:
        return time_zone.written(undelivered.notice.at, "SHORT_DATETIME_FORMAT")

    @admin.display(description=_("player"))
    def player(self, undelivered: Delivery) -> str:
        return link(address_of(undelivered.notice.user), undelivered.notice.user)

    @admin.display(description=_("kind"))
    def kind(self, undelivered: Delivery) -> str:
        return undelivered.notice.get_kind_display()

    @admin.display(description=_("next attempt"))
    def next_attempt(self, undelivered: Delivery) -> str:
        if undelivered.due_at is None:
            return gettext("Given up")
        due = datetime.fromtimestamp(undelivered.due_at, UTC)
        return time_zone.written(due, "SHORT_DATETIME_FORMAT")
