from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "lobby.accounts"
    label = "accounts"
    verbose_name = _("Players")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from allauth.account.decorators import secure_admin_login
        from django.contrib import admin

        from lobby.accounts import receivers, revocation  # noqa: F401

        # The admin's own login form would get round the rate limits.
        admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
