from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lobby.accounts import names

if TYPE_CHECKING:
    TextColumn = models.TextField[str, str]
else:
    TextColumn = models.TextField


class NameKeyField(TextColumn):
    """Follows `username` on every insert and save, `bulk_create` included."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = names.key(model_instance.username)
        setattr(model_instance, self.attname, key)
        return key


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """The account of that name, however it is spelled."""
        # PostgreSQL refuses to even look for a NUL.
        return self.none() if "\0" in name else self.filter(name_key=names.key(name))

    def admins(self) -> models.QuerySet["User"]:
        return self.filter(is_superuser=True, is_staff=True, is_active=True)

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(auth.AbstractUser):
    """A player. A ban is `is_active=False`."""

    username = models.CharField(_("name"), max_length=64, unique=True, validators=[names.validate])
    name_key = NameKeyField(unique=True, editable=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    is_bot = models.BooleanField(_("bot"), default=False)
    silenced_until = models.DateTimeField(_("silenced until"), null=True, blank=True)
    last_seen = models.DateTimeField(_("last seen"), null=True, blank=True, db_index=True)
    deleted_at = models.DateTimeField(_("deleted at"), null=True, blank=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = names.tidy(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "name_key"}
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        if User.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": _("Somebody has this name already.")})


class ApiToken(models.Model):
    """A bearer token. Only its hash is kept, so a copy of the database logs nobody in."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    label = models.CharField(_("label"), max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(_("created at"), default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.label


class AdminLink(models.Model):
    """A link that makes the first admin. Using one uses up all."""

    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return self.digest
