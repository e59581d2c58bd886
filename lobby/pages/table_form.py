"""The settings of a new table, as a form. It follows from the game's `Info` alone."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from lobby.contract import Info
from lobby.pages import wording
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode
from lobby.web import levels

NO_LIMIT = 0
LEVEL_NAMES = levels.USUAL_LABELS


class Pick(forms.TypedChoiceField):
    """One of a few values. Left out, it takes its default."""

    def __init__(self, label: Any, choices: Iterable[tuple[Any, Any]], default: Any) -> None:
        super().__init__(
            label=label,
            choices=list(choices),
            coerce=int if isinstance(default, int) else str,
            initial=default,
            empty_value=default,
            required=False,
            widget=forms.RadioSelect,
            error_messages={"invalid_choice": _("“%(value)s” is not on offer. Choose from these.")},
        )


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
        for clock in self.info.clocks:
            choices = [(seconds, wording.duration(seconds)) for seconds in clock.choices]
            if clock.name == "clock":
                choices.append((NO_LIMIT, str(_("No clock"))))
            self.fields[clock.name] = Pick(clock.label, choices, clock.default)
        stakes = [(stake, stake) for stake in settings.STAKES]
        self.fields["stake"] = Pick(_("Stake in Taler"), stakes, settings.STAKES[0])
        tempi = [("normal", _("Normal")), ("fast", _("Fast"))]
        self.fields["tempo"] = Pick(_("Tempo"), tempi, "normal")
        reach = [("listed", _("Everyone")), ("link", _("By link only"))]
        self.fields["reach"] = Pick(_("Who may sit down"), reach, "listed")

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
            clocks={clock.name: chosen[clock.name] or None for clock in self.info.clocks},
            tempo=chosen["tempo"],
            stake=chosen["stake"],
            listed=chosen["reach"] == "listed",
        )

    def worth_remembering(self) -> dict[str, Any]:
        """What the form starts with next time. A stake is chosen anew for every table."""
        return {name: value for name, value in self.cleaned_data.items() if name != "stake"}
