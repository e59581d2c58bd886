"""The options of an empty start."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from lobby.board import playing
from lobby.contract import BadOptions, Game, Options
from lobby.errors import Invalid


class StartForm(forms.Form):
    def __init__(self, game: Game[Any], data: Any = None) -> None:
        super().__init__(data)
        self.game, defaults = game, game.info.defaults
        self.fields["players"] = forms.TypedChoiceField(
            label=_("Seats"),
            choices=[(count, count) for count in _seat_counts(game)],
            coerce=int,
            initial=defaults["players"],
            widget=forms.RadioSelect,
        )
        for switch in game.info.switches:
            self.fields[switch.name] = forms.BooleanField(
                label=switch.label,
                help_text=switch.help,
                initial=defaults[switch.name],
                required=False,
            )

    @property
    def switches(self) -> list[forms.BoundField]:
        return [self[switch.name] for switch in self.game.info.switches]

    @property
    def options(self) -> Options:
        return {**self.game.info.defaults, **self.cleaned_data}

    def clean(self) -> None:
        if self.errors:
            return
        try:
            playing.start(self.game, self.options)
        except Invalid as refusal:
            switched_on = [str(field.label) for field in self.switches if field.data]
            if self.options["players"] == 1 and switched_on:
                message = _("One seat cannot play with this: %(options)s")
                raise forms.ValidationError(message % {"options": ", ".join(switched_on)}) from None
            raise forms.ValidationError(refusal.message) from None


def _seat_counts(game: Game[Any]) -> list[int]:
    """Those of a table, and one seat alone if the rules allow it."""
    with suppress(BadOptions):
        game.start({**game.info.defaults, "players": 1})
        return sorted({1, *game.info.player_counts})
    return list(game.info.player_counts)
