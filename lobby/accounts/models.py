from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Greatest, Least
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from lobby import clock
from lobby.accounts import confusables, names

if TYPE_CHECKING:
    TextColumn = models.TextField[str, str]
else:
    TextColumn = models.TextField


# The columns that are derived from the name, and how.
NAME_KEYS = {
    "name_key": names.key,
    "skeleton": confusables.skeleton,
    "caseless_skeleton": confusables.caseless_skeleton,
}


class NameKeyField(TextColumn):
    """Follows `username` on every insert and save, `bulk_create` included."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = NAME_KEYS[self.attname](model_instance.username)
        setattr(model_instance, self.attname, key)
        return key


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """The account of that name, however it is spelled."""
        # PostgreSQL refuses to even look for a NUL.
        return self.none() if "\0" in name else self.filter(name_key=names.key(name))

    def check_name(self, name: str, own: "User | None" = None) -> None:
        """Raises `ValidationError` unless the name is free. Everybody may keep their own."""
        name, own_id = names.tidy(name), (own and own.pk) or 0
        if self.filter(pk=own_id, username=name).exists():
            return
        others = self.exclude(pk=own_id)
        if others.filter(name_key=names.key(name)).exists():
            raise ValidationError(_("Somebody has this name already."), code="taken")
        if names.is_reserved(name):
            message = _("The site itself uses this name. Choose another.")
            raise ValidationError(message, code="reserved")
        if others.filter(
            models.Q(skeleton=confusables.skeleton(name))
            | models.Q(caseless_skeleton=confusables.caseless_skeleton(name))
        ).exists():
            message = _("This name looks too much like one that is taken.")
            raise ValidationError(message, code="confusable")

    def admins(self) -> models.QuerySet["User"]:
        return self.filter(is_superuser=True, is_staff=True, is_active=True)

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class Challengers(models.TextChoices):
    EVERYONE = "everyone", _("Everyone")
    FRIENDS = "friends", _("Friends")
    NOBODY = "nobody", _("Nobody")


class User(auth.AbstractUser):
    """A player. Change one through `lobby.accounts.actions`. A ban is `is_active=False`."""

    username = models.CharField(_("name"), max_length=64, unique=True, validators=[names.validate])
    name_key = NameKeyField(unique=True, editable=False)
    skeleton = NameKeyField(db_index=True, editable=False, default="")
    caseless_skeleton = NameKeyField(db_index=True, editable=False, default="")
    # Part of every session's and reset link's signature, so raising it ends them all.
    login_generation = models.PositiveIntegerField(default=0, editable=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    is_bot = models.BooleanField(_("bot"), default=False)
    silenced_until = models.DateTimeField(_("silenced until"), null=True, blank=True)
    last_seen = models.DateTimeField(_("last seen"), null=True, blank=True, db_index=True)
    deleted_at = models.DateTimeField(_("deleted at"), null=True, blank=True, editable=False)
    challengers = models.CharField(
        _("may be challenged by"),
        max_length=8,
        choices=Challengers,
        default=Challengers.EVERYONE.value,
        db_default=Challengers.EVERYONE.value,
    )

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def save(self, *args: Any, **kwargs: Any) -> None:
        from lobby.accounts import direct_saves

        positional = ("force_insert", "force_update", "using", "update_fields")
        direct_saves.save(self, **dict(zip(positional, args, strict=False)), **kwargs)

    def write(self, **options: Any) -> None:
        """Stores the row and tells nobody. It takes the options of `save`."""
        self.username = names.tidy(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], *NAME_KEYS}
        super().save(**options)

    def clean(self) -> None:
        super().clean()
        try:
            User.objects.check_name(self.username.replace("\0", ""), self)
        except ValidationError as error:
            raise ValidationError({"username": error}) from error

    def _get_session_auth_hash(self, secret: str | None = None) -> str:
        signature: str = super()._get_session_auth_hash(secret)  # type: ignore[misc]
        if not self.login_generation:
            return signature
        salt = f"login generation {self.login_generation}"
        return salted_hmac(salt, signature, secret, algorithm="sha256").hexdigest()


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


class Friendship(models.Model):
    """A request, until it is accepted. Two people have one row, whoever of them asked."""

    asker = models.ForeignKey(User, models.CASCADE, related_name="+")
    asked = models.ForeignKey(User, models.CASCADE, related_name="+")
    asked_at = models.DateTimeField(default=clock.now)
    accepted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship"
            )
        ]

    def __str__(self) -> str:
        return f"{self.asker_id} and {self.asked_id}"


class Block(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_block", fields=["user", "blocked"])]

    def __str__(self) -> str:
        return f"{self.user_id} blocks {self.blocked_id}"


class Cooldown(models.Model):
    """A request was declined or withdrawn, so the next of its sort to that person has to wait."""

    class Of(models.TextChoices):
        INVITATION = "invitation"
        FRIENDSHIP = "friendship"

    asker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    asked = models.ForeignKey(User, models.CASCADE, related_name="+")
    of = models.CharField(max_length=10, choices=Of)
    until = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_cooldown", fields=["asker", "asked", "of"])
        ]

    def __str__(self) -> str:
        return f"{self.of} from {self.asker_id} to {self.asked_id}"
