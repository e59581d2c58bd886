"""The forms that found and change a tournament. Its tables' settings are the new-table form's."""

from dataclasses import replace
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from lobby.contract import Info
from lobby.pages.table_form import Pick, TableForm
from lobby.pages.tournaments import words
from lobby.tables.models import Mode
from lobby.tournaments.core import plans
from lobby.tournaments.core.plans import Plan
from lobby.tournaments.models import Format, Tournament

BY_WORD = -1
USUAL_DEALS = 3


class Count(Pick):
    """One of more numbers than fit side by side."""

    def __init__(self, label: Any, choices: Any, default: int, help_text: Any = "") -> None:
        super().__init__(label, choices, default, help_text)
        self.widget = forms.Select(choices=choices)


class Lines(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        """A browser counts a line break as one character, but sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


def _description() -> dict[str, forms.Field]:
    reach = [("listed", _("Everyone")), ("link", _("By link only"))]
    return {
        "name": forms.CharField(label=_("Name of the tournament"), max_length=plans.NAME_LENGTH),
        "text": Lines(
            label=_("A few words, if you like"),
            help_text=_("Say when it begins, for example."),
            max_length=plans.TEXT_LENGTH,
            required=False,
            widget=forms.Textarea({"rows": 3}),
        ),
        "reach": Pick(_("Who can find it"), reach, "listed"),
    }


def _schedule(pause: int | None = None) -> dict[str, forms.Field]:
    """The API may have set a `pause` that the form does not offer."""
    rounds = [(0, _("As many as suit the field")), *_up_to(plans.MOST_ROUNDS[Format.SWISS])]
    finals = [(size, size or _("No final")) for size in plans.FINALS]
    lengths = sorted({*plans.PAUSES, *([] if pause is None else [pause])})
    pauses = [(BY_WORD, str(_("When I say so")))]
    after = _("By itself, %(time)s after the last game")
    pauses += [(it, after % {"time": words.span(it)}) for it in lengths]
    return {
        "rounds": Count(_("Rounds"), rounds, 0),
        "cycles": Pick(_("Everyone meets"), [(1, _("Once")), (2, _("Twice"))], 1),
        "final": Pick(_("Knockout final of the best"), finals, 0),
        "pause": Count(_("The next round starts"), pauses, BY_WORD),
    }


def _up_to(most: int) -> list[tuple[int, int]]:
    return [(number, number) for number in range(1, most + 1)]


def _fee() -> forms.Field:
    return forms.IntegerField(
        label=_("Entry fee in Taler"),
        help_text=_("All fees are paid out as prizes. With a fee, guests cannot enter."),
        min_value=0,
        max_value=settings.MAX_ENTRY_FEE,
        initial=0,
        required=False,
    )


def _pause(chosen: dict[str, Any]) -> int | None:
    return None if chosen["pause"] == BY_WORD else int(chosen["pause"])


class PairedForm(TableForm):
    """Swiss or a round robin. The page hides what does not apply, and here it is ignored."""

    def __init__(self, info: Info, data: Any = None, initial: Any = None) -> None:
        super().__init__(info, Mode.PEOPLE, data, {"players": 2, **(initial or {})})
        formats = [(it.value, it.label) for it in (Format.SWISS, Format.ROUND_ROBIN)]
        self.fields |= {"format": Pick(_("Format"), formats, Format.SWISS.value), "fee": _fee()}
        self.fields |= _description() | _schedule()
        self.fields["players"].label = _("Seats at a table")

    def plan(self) -> Plan:
        chosen, table = self.cleaned_data, self.setup()
        is_swiss = chosen["format"] == Format.SWISS
        seats = chosen["players"] if is_swiss else 2
        options = {**table.options, "players": seats}
        return Plan(
            chosen["name"],
            replace(table, options=options, stake=0, invite=(), first="lot"),
            chosen["format"],
            rounds=chosen["rounds" if is_swiss else "cycles"],
            final=chosen["final"] if seats == 2 else 0,
            fee=chosen["fee"] or 0,
            pause=_pause(chosen),
            text=chosen["text"],
            listed=chosen["reach"] == "listed",
        )


class DuplicateForm(TableForm):
    def __init__(self, info: Info, data: Any = None, initial: Any = None) -> None:
        super().__init__(info, Mode.COMPUTER, data, initial)
        self.fields |= _description() | {
            "fee": _fee(),
            "deals": Count(_("Deals"), _up_to(plans.MOST_ROUNDS[Format.DUPLICATE]), USUAL_DEALS),
            "days": Count(_("Days to play them"), _up_to(plans.MOST_DAYS), plans.USUAL_DAYS),
        }
        self.fields["fee"].help_text = _("All fees are paid out as prizes.")

    def plan(self) -> Plan:
        chosen = self.cleaned_data
        return Plan(
            chosen["name"],
            self.setup(),
            Format.DUPLICATE,
            rounds=chosen["deals"],
            fee=chosen["fee"] or 0,
            days=chosen["days"],
            text=chosen["text"],
            listed=chosen["reach"] == "listed",
        )


class ChangeForm(forms.Form):
    """It offers only what can still be changed."""

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        initial = {
            "name": tournament.name,
            "text": tournament.text,
            "reach": "listed" if tournament.listed else "link",
            "rounds": tournament.rounds,
            "cycles": tournament.rounds,
            "final": tournament.final,
            "pause": BY_WORD if tournament.pause is None else tournament.pause,
        }
        super().__init__(data, initial=initial)
        is_open = tournament.started_at is None
        offered = {
            "rounds": is_open and tournament.format == Format.SWISS,
            "cycles": is_open and tournament.format == Format.ROUND_ROBIN,
            "final": is_open and not tournament.is_duplicate and tournament.seats == 2,
            "pause": not tournament.is_duplicate,
        }
        self.fields |= _description()
        schedule = _schedule(tournament.pause)
        self.fields |= {name: field for name, field in schedule.items() if offered[name]}

    def changes(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        chosen["listed"] = chosen.pop("reach") == "listed"
        if "cycles" in chosen:
            chosen["rounds"] = chosen.pop("cycles")
        if "pause" in chosen:
            chosen["pause"] = _pause(chosen)
        return chosen
