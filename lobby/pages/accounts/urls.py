from allauth.account import views as allauth
from django.urls import path, re_path
from django.views.generic import RedirectView

from lobby.pages.accounts import download, entrance, preferences

to_settings = RedirectView.as_view(pattern_name="account_settings")

urlpatterns = [
    path("", preferences.overview, name="account_settings"),
    path("signup/", entrance.Signup.as_view(), name="account_signup"),
    path("login/", entrance.Login.as_view(), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("first-admin/<slug:key>/", entrance.FirstAdmin.as_view(), name="first_admin"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    # allauth sends a player without a password here. A guest gets one by signing up.
    path(
        "password/set/",
        RedirectView.as_view(pattern_name="account_signup"),
        name="account_set_password",
    ),
    path("password/reset/", entrance.ResetPassword.as_view(), name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    path("password/reset/key/done/", to_settings, name="account_reset_password_from_key_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        entrance.NewPassword.as_view(),
        name="account_reset_password_from_key",
    ),
    path("email/", preferences.change_email, name="account_email"),
    path("tokens/", preferences.make_token, name="make_token"),
    path("tokens/<int:token_id>/revoke/", preferences.revoke_token, name="revoke_token"),
    path("bot/", preferences.mark_as_bot, name="mark_as_bot"),
    path("download/", download.download, name="account_download"),
    path("delete/", preferences.delete, name="account_delete"),
]
