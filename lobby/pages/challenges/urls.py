from django.urls import path

from lobby.pages.challenges import at_tables, blocks, challenge

urlpatterns = [
    path("challenge/<int:user_id>/", challenge.page, name="challenge"),
    path("challenge/search/", challenge.search, name="invitee_search"),
    path("tables/<slug:table_id>/challenge/", at_tables.end_panel, name="challenge_end_panel"),
    path("accounts/challengers/", blocks.choose_challengers, name="set_challengers"),
    path("accounts/block/", blocks.find, name="block_by_name"),
    path("accounts/block/<int:user_id>/", blocks.block, name="block"),
    path("accounts/unblock/<int:user_id>/", blocks.unblock, name="unblock"),
]
