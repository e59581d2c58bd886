"""The admin's page for puzzles. It shows no solution, since admins solve them too."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lobby.accounts.models import User
from lobby.backoffice.base import ObjectAction, Outcome, ReadOnlyAdmin, address_of, link
from lobby.puzzles import actions
from lobby.puzzles.models import Puzzle


def withdraw(admin: User, puzzle: Puzzle) -> Outcome:
    actions.withdraw(puzzle)
    return Outcome(gettext("The puzzle is withdrawn."))


def restore(admin: User, puzzle: Puzzle) -> Outcome:
    actions.restore(puzzle)
    return Outcome(gettext("The puzzle is back."))


class PuzzleAdmin(ReadOnlyAdmin):
    list_display = ("id", "game", "rating", "first_answers", "source", "is_withdrawn")
    list_filter = ("game", "is_withdrawn")
    list_select_related = ("table",)
    search_fields = ("id", "table__id")
    ordering = ("edition", "game", "id")  # those from the site's games first
    fields = list_display
    object_actions = (
        ObjectAction(
            "withdraw",
            _("Withdraw the puzzle"),
            _("Nobody can open it any more. If it is today’s, another takes its place."),
            "puzzles.change_puzzle",
            withdraw,
            lambda admin, puzzle: not puzzle.is_withdrawn,
        ),
        ObjectAction(
            "restore",
            _("Restore the puzzle"),
            _("It can be opened again, and has the rating that it had."),
            "puzzles.change_puzzle",
            restore,
            lambda admin, puzzle: puzzle.is_withdrawn,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        right = Count("attempts", filter=Q(attempts__was_right=True))
        return Puzzle.objects.annotate(tried=Count("attempts"), right=right)

    @admin.display(description=_("difficulty"), ordering="mu")
    def rating(self, puzzle: Puzzle) -> int:
        return puzzle.skill.value

    @admin.display(description=_("first answers"), ordering="tried")
    def first_answers(self, puzzle: Any) -> str:
        return gettext("%(right)d of %(all)d right") % {"right": puzzle.right, "all": puzzle.tried}

    @admin.display(description=_("found in"))
    def source(self, puzzle: Puzzle) -> str:
        if puzzle.table:
            return link(address_of(puzzle.table), puzzle.table.pk)
        return gettext("the shipped set") if puzzle.edition else "–"
