"""The admin's page for groups. It offers only permissions that have an effect, and says which."""

from collections import defaultdict
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Permission
from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from lobby.backoffice.base import ReadOnlyAdmin


class GroupAdmin(auth_admin.GroupAdmin):
    filter_horizontal = ()

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        if "permissions" in form.base_fields:
            held = set(obj.permissions.all()) if obj else set()
            form.base_fields["permissions"] = _field(self.admin_site, held)
        return form


def _field(site: admin.AdminSite, held: set[Permission]) -> forms.Field:
    effects = _effects(site)
    labels = {}
    for permission in Permission.objects.select_related("content_type"):
        name = f"{permission.content_type.app_label}.{permission.codename}"
        if name in effects or permission in held:
            labels[permission.pk] = effects.get(name, str(permission))
    field = forms.ModelMultipleChoiceField(
        Permission.objects.filter(pk__in=labels),
        label=_("Permissions"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    field.choices = sorted(labels.items(), key=lambda choice: choice[1])
    return field


def _effects(site: admin.AdminSite) -> dict[str, str]:
    """A label for each permission that opens a page or a button."""
    pages: dict[str, str] = {}
    allowed: defaultdict[str, list[str]] = defaultdict(list)
    verbs = {"view": _("View"), "change": _("Edit"), "add": _("Add"), "delete": _("Delete")}
    for model, page in site._registry.items():
        opts = model._meta
        for verb, word in verbs.items():
            name = f"{opts.app_label}.{verb}_{opts.model_name}"
            pages[name] = capfirst(str(opts.verbose_name_plural))
            if verb == "view" or not isinstance(page, ReadOnlyAdmin):
                allowed[name].append(word)
        if isinstance(page, ReadOnlyAdmin):
            for action in page.buttons:
                allowed[action.permission].append(str(action.label))
    allowed["accounts.change_user"].insert(0, _("Rename"))
    return {name: f"{pages.get(name, name)}: {', '.join(words)}" for name, words in allowed.items()}
