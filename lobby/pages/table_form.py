"""The settings of a new table, as a form. It follows from the game's `Info` alone."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.conf import settings
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from lobby.accounts import names
from lobby.contract import Info
from lobby.pages import wording
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode
from lobby.web import levels

NO_LIMIT = 0
USUAL_DAYS, USUAL_MINUTES, USUAL_INCREMENT = 3, 10, 5
LEVEL_NAMES = levels.USUAL_LABELS


class Pick(forms.TypedChoiceField):
    """One of a few values. Left out, it takes its default."""

    def __init__(
        self, label: Any, choices: Iterable[tuple[Any, Any]], default: Any, help_text: Any = ""
    ) -> None:
        super().__init__(
            label=label,
            help_text=help_text,
            choices=list(choices),
            coerce=int if isinstance(default, int) else str,
            initial=default,
            empty_value=default,
            required=False,
            widget=forms.RadioSelect,
            error_messages={"invalid_choice": _("“%(value)s” is not on offer. Choose from these.")},
        )


class OnUnlessOff(forms.CheckboxInput):
    """Left out, it is on. So the page also sends "false", which counts only if it comes alone."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return _all_of(data, name) != ["false"]


class NamesInput(forms.MultipleHiddenInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        """Each person once, as a name may be both picked and typed."""
        typed = (names.tidy(it.replace("\0", "")) for it in _all_of(data, name))
        return list({names.key(it): it for it in typed if it}.values())


class TableForm(forms.Form):
    def __init__(self, info: Info, mode: str, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial, auto_id=f"{mode}-%s")
        self.info, self.mode = info, mode
        seats = info.player_counts
        if mode == Mode.PEOPLE:
            label, counts = _("Seats"), [(count, count) for count in seats]
        else:
            label, counts = _("Opponents"), [(count, count - 1) for count in seats]
        self.fields["players"] = Pick(label, counts, info.defaults["players"])
        offered = [(level, levels.label(info, level)) for level in info.levels]
        self.fields["level"] = Pick(_("Computer level"), offered, info.default_level)
        for switch in info.switches:
            self.fields[f"option_{switch.name}"] = forms.BooleanField(
                label=switch.label,
                help_text=switch.help,
                initial=info.defaults[switch.name],
                required=False,
            )
        if mode == Mode.PEOPLE:
            self._add_settings_for_people()

    def _add_settings_for_people(self) -> None:
        self.fields["invite"] = forms.Field(required=False, widget=NamesInput)
        self._add_time()
        stakes = [(stake, stake) for stake in settings.STAKES]
        self.fields["stake"] = Pick(_("Stake in Taler"), stakes, settings.STAKES[0])
        tempi = [("normal", _("Normal")), ("fast", _("Fast"))]
        self.fields["tempo"] = Pick(_("Tempo"), tempi, "normal")
        reach = [("listed", _("Everyone")), ("link", _("By link only"))]
        self.fields["reach"] = Pick(_("Who may sit down"), reach, "listed")
        firsts = [("lot", _("By lot")), ("host", _("Me")), ("guest", _("Someone else"))]
        self.fields["first"] = Pick(_("Who goes first"), firsts, "lot")
        self.fields["rated"] = _usually_on(_("Counts for the rating"), _("Unrated"))
        if self.info.aids:
            self.fields["aids"] = _usually_on(_("Aids"), _("No aids"), capfirst(self.info.aids))

    def _add_time(self) -> None:
        controls = [("clock", _("Clock")), ("bank", _("Time bank")), ("days", _("Days"))]
        self.fields["time"] = Pick(_("Time"), controls, "clock")
        for clock in self.info.clocks:
            choices = [(seconds, wording.duration(seconds)) for seconds in clock.choices]
            if clock.name == "clock":
                choices.append((NO_LIMIT, str(_("No clock"))))
            self.fields[clock.name] = Pick(clock.label, choices, clock.default)
        self.fields["minutes"] = Pick(
            _("Minutes each"),
            [(minutes, minutes) for minutes in settings.BANK_MINUTES],
            _usual(USUAL_MINUTES, settings.BANK_MINUTES),
            _("One budget for the whole game. Whoever runs out loses."),
        )
        self.fields["increment"] = Pick(
            _("Added for each decision"),
            [(seconds, wording.duration(seconds)) for seconds in settings.BANK_INCREMENTS],
            _usual(USUAL_INCREMENT, settings.BANK_INCREMENTS),
        )
        self.fields["days"] = Pick(
            _("Time for a turn"),
            [(n, ngettext("%(n)d day", "%(n)d days", n) % {"n": n}) for n in settings.SLOW_DAYS],
            _usual(USUAL_DAYS, settings.SLOW_DAYS),
            _(
                "Nobody needs to be online at the same time. Miss a deadline and the computer"
                " makes your turn; miss two in a row and you have left."
            ),
        )

    @property
    def invited(self) -> list[str]:
        return self["invite"].value() or []

    @property
    def rare_picks(self) -> list[forms.BoundField]:
        return [self[name] for name in ("first", "tempo", "level")]

    @property
    def rare_switches(self) -> list[forms.BoundField]:
        return [self[name] for name in ("rated", "aids") if name in self.fields]

    @property
    def has_rare_errors(self) -> bool:
        return any(field.errors for field in self.rare_picks)

    @property
    def switches(self) -> list[forms.BoundField]:
        return [self[f"option_{switch.name}"] for switch in self.info.switches]

    @property
    def later_clocks(self) -> list[forms.BoundField]:
        """These count only while the first clock does."""
        return [self[clock.name] for clock in self.info.clocks[1:]]

    def setup(self) -> Setup:
        chosen = self.cleaned_data
        options = {switch.name: chosen[f"option_{switch.name}"] for switch in self.info.switches}
        options["players"] = chosen["players"]
        if self.mode != Mode.PEOPLE:
            return Setup(self.info.slug, self.mode, options, chosen["level"])
        return Setup(
            self.info.slug,
            self.mode,
            options,
            level=chosen["level"],
            tempo=chosen["tempo"],
            stake=chosen["stake"],
            listed=chosen["reach"] == "listed",
            first=chosen["first"],
            rated=chosen["rated"],
            aids=chosen.get("aids", True),
            invite=chosen["invite"] or (),
            **self._time(),
        )

    def worth_remembering(self) -> dict[str, Any]:
        """What the form starts with next time. Stake and company are chosen anew."""
        chosen = self.cleaned_data
        return {name: value for name, value in chosen.items() if name not in ("stake", "invite")}

    def _time(self) -> dict[str, Any]:
        """The page sends all three rows, and only the chosen one counts."""
        chosen = self.cleaned_data
        if chosen["time"] == "days":
            return {"days": chosen["days"]}
        if chosen["time"] == "bank":
            return {"bank": {"minutes": chosen["minutes"], "increment": chosen["increment"]}}
        return {"clocks": {clock.name: chosen[clock.name] or None for clock in self.info.clocks}}


def _usually_on(label: Any, when_off: Any, help_text: Any = "") -> forms.BooleanField:
    widget = OnUnlessOff({"data-off": when_off})
    return forms.BooleanField(
        label=label, help_text=help_text, initial=True, required=False, widget=widget
    )


def _usual(value: int, choices: list[int]) -> int:
    return value if value in choices else choices[0]


def _all_of(data: Any, name: str) -> list[str]:
    return list(data.getlist(name) if hasattr(data, "getlist") else data.get(name, ()))
