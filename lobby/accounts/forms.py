"""The forms for getting in: allauth's, with our names and our words."""

from typing import Any

from allauth.account import forms as allauth
from allauth.core import context
from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

from lobby.accounts import names, rates
from lobby.accounts.models import User

PASSWORD_HELP = _("At least 8 characters.")


class NameField(forms.CharField):
    """A name that a player chooses."""

    def __init__(self) -> None:
        attributes = {"autocomplete": "username", "autocapitalize": "words", "spellcheck": "false"}
        super().__init__(
            label=_("Name"),
            max_length=names.LONGEST_CHOSEN,
            validators=[names.validate],
            widget=forms.TextInput(attributes),
        )

    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


def free_name(name: str, own: User | None = None) -> str:
    User.objects.check_name(name, own)
    return name


class RelabelledForm(forms.Form):
    """Gives allauth's fields our labels and help, and drops its placeholders."""

    words: dict[str, tuple[Any, Any]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.label, field.help_text = self.words.get(name, (field.label, field.help_text))


class LoginForm(RelabelledForm, allauth.LoginForm):  # type: ignore[misc]
    words = {"login": (_("Name"), ""), "password": (_("Password"), "")}

    def user_credentials(self) -> dict[str, str]:
        # Failed attempts are counted by this string, so every spelling of a name must give one.
        return {
            "username": names.key(self.cleaned_data["login"]),
            "password": self.cleaned_data["password"],
        }


class SignupForm(RelabelledForm, allauth.SignupForm):  # type: ignore[misc]
    words = {
        "password1": (_("Password"), PASSWORD_HELP),
        "email": (
            _("E-mail (optional)"),
            _("For resetting your password, and for notices if you want them."),
        ),
    }

    def __init__(
        self, *args: Any, guest: User | None = None, invited: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.guest = guest
        self.fields["username"] = NameField()
        if settings.CLUB_CODE and not invited:
            self.fields["club_code"] = forms.CharField(
                label=_("Club code"),
                help_text=_("Whoever runs this site can tell you."),
                widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
            )
        self.order_fields(["username", "password1", "club_code", "email"])

    def clean_username(self) -> str:
        return free_name(self.cleaned_data["username"], self.guest)

    def clean_club_code(self) -> None:
        if context.request and not rates.has_room(context.request, "wrong_club_code"):
            message = _("Too many wrong codes came from your address. Try again later.")
            raise ValidationError(message, code="too_fast")
        if not constant_time_compare(self.cleaned_data["club_code"], settings.CLUB_CODE.strip()):
            if context.request:
                rates.count(context.request, "wrong_club_code")
            raise ValidationError(_("This is not the club code."), code="wrong")


NEW_PASSWORD = {
    "password1": (_("New password"), PASSWORD_HELP),
    "password2": (_("New password, once more"), ""),
}


class ChangePasswordForm(RelabelledForm, allauth.ChangePasswordForm):  # type: ignore[misc]
    words = {"oldpassword": (_("Current password"), ""), **NEW_PASSWORD}


class NewPasswordForm(RelabelledForm, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    words = NEW_PASSWORD


class ResetPasswordForm(RelabelledForm, allauth.ResetPasswordForm):  # type: ignore[misc]
    words = {"email": (_("E-mail"), "")}


class GuestForm(forms.Form):
    name = NameField()

    def clean_name(self) -> str:
        return free_name(self.cleaned_data["name"])
