from django.urls import path

from lobby.pages.challenges import blocks, challenge

urlpatterns = [
    path("challenge/<int:user_id>/", challenge.page, name="challenge"),
    path("challenge/search/", challenge.search, name="invitee_search"),
    path("accounts/challengers/", blocks.choose_challengers, name="set_challengers"),
    path("accounts/block/", blocks.find, name="block_by_name"),
    path("accounts/block/<int:user_id>/", blocks.block, name="block"),
    path("accounts/unblock/<int:user_id>/", blocks.unblock, name="unblock"),
]
