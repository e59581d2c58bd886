from django.urls import path

from lobby.pages.inbox import bell, choices, listing, mail, subscribing

urlpatterns = [
    path("", listing.inbox, name="inbox"),
    path("list/", listing.poll, name="inbox_list"),
    path("bell/", bell.poll, name="bell"),
    path("read/", listing.read_all, name="read_notices"),
    path("<int:notice_id>/", listing.open_notice, name="open_notice"),
    path("settings/", choices.overview, name="notice_settings"),
    path("settings/save/", choices.save, name="save_notice_settings"),
    path("push/key/", subscribing.key, name="push_key"),
    path("push/on/", subscribing.subscribe, name="subscribe"),
    path("push/off/", subscribing.unsubscribe, name="unsubscribe"),
    path("mail/confirm/", mail.ask_for_confirmation, name="ask_for_confirmation"),
    path("mail/confirm/<str:key>/", mail.confirm, name="confirm_address"),
    path("mail/end/<str:key>/", mail.end, name="end_mail"),
]
