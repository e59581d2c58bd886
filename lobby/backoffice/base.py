"""What all of the admin's pages share: nothing is edited in place; each change is a button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.web.address import site_url

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


@dataclass(frozen=True)
class Outcome:
    message: str
    path: str = ""  # a link to hand on, which is shown once and kept nowhere
    concerns: User | None = None  # a player in whose history it is noted too


@dataclass(frozen=True)
class ObjectAction:
    """A button on an object's page. It asks first, and is noted in the object's history."""

    name: str
    label: "StrOrPromise"
    explanation: "StrOrPromise"
    permission: str
    run: Callable[..., Outcome]  # takes the admin, the object, and the form's fields by name
    applies: Callable[[User, Any], bool] = lambda admin, subject: True
    form: type[forms.Form] = forms.Form

    def is_open_to(self, user: object, subject: Model) -> bool:
        return (
            isinstance(user, User)
            and user.has_perm(self.permission)
            and self.applies(user, subject)
        )


class ReadOnlyAdmin(ModelAdmin):
    change_form_template = "backoffice/change_form.html"
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    list_per_page = 50
    object_actions: Sequence[ObjectAction] = ()
    deeds: Sequence[ObjectAction] = ()  # the name of `object_actions` in release 0.1.0
    # What other pages' links may filter by, besides `list_filter`.
    linked_by: Sequence[str] = ()

    @property
    def buttons(self) -> Sequence[ObjectAction]:
        return (*self.object_actions, *self.deeds)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and `?secret__startswith=` would spell one out."""
        offered = [getattr(each, "parameter_name", each) for each in self.list_filter]
        return lookup.removesuffix("__exact") in (*offered, *self.linked_by)

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Any:
        # PostgreSQL refuses to even look for a NUL.
        return None if "\0" in object_id else super().get_object(request, object_id, from_field)

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        return obj.get_absolute_url() if hasattr(obj, "get_absolute_url") else None

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_action"
        view = self.admin_site.admin_view(self.action_view)
        return [path("<path:object_id>/do/<slug:name>/", view, name=name), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        subject = context["original"]
        context["object_actions"] = [
            action for action in self.buttons if action.is_open_to(request.user, subject)
        ]
        return super().render_change_form(request, context, *args, **kwargs)

    def action_view(self, request: HttpRequest, object_id: str, name: str) -> HttpResponse:
        subject = self.viewable(request, object_id)
        action = next((action for action in self.buttons if action.name == name), None)
        if action is None:
            raise Http404
        if not request.user.has_perm(action.permission):
            raise PermissionDenied
        if not action.is_open_to(request.user, subject):
            self.message_user(request, _("That is not possible here."), messages.WARNING)
            return redirect(address_of(subject))
        form = action.form(request.POST if request.method == "POST" else None)
        context = {
            **self.page_context(request, subject, action.label),
            "action": action,
            "form": form,
        }
        if not form.is_valid():
            return render(request, "backoffice/action.html", context)
        try:
            outcome = action.run(request.user, subject, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, refusal.message)
            return render(request, "backoffice/action.html", context, status=refusal.status)
        self.log_change(request, subject, outcome.message)
        if outcome.concerns:
            self.log_change(request, outcome.concerns, outcome.message)
        if outcome.path:
            link = site_url(request) + outcome.path
            return render(request, "backoffice/action.html", {**context, "link": link})
        self.message_user(request, outcome.message, messages.SUCCESS)
        is_there = self.get_object(request, str(subject.pk)) is not None
        return redirect(address_of(subject) if is_there else list_address(self.model))

    deed_view = action_view  # its name in release 0.1.0

    def viewable(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (subject := self.get_object(request, unquote(object_id))) is None:
            raise Http404
        return subject

    def page_context(self, request: HttpRequest, subject: Model, title: object) -> dict[str, Any]:
        frame = self.admin_site.each_context(request)
        return {**frame, "opts": self.opts, "original": subject, "title": title}


def address(model: type[Model], pk: object) -> str:
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_change", args=[pk])


def address_of(subject: Model) -> str:
    return address(type(subject), subject.pk)


def list_address(model: type[Model], **filters: Any) -> str:
    plain = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    return f"{plain}?{urlencode(filters)}" if filters else plain


def link(url: str, text: object) -> SafeString:
    return format_html('<a href="{}">{}</a>', url, text)
