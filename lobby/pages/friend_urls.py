"""The routes of the friends' pages, and of the home page's parts."""

from django.urls import path

from lobby.pages import friends, home

urlpatterns = [
    path("friends/", friends.page, name="friends"),
    path("friends/online/", friends.poll_online, name="friends_online"),
    path("friends/lists/", friends.poll_lists, name="friend_lists"),
    path("friends/<int:user_id>/end/", friends.end, name="end_friendship"),
    *(
        path(
            f"friends/<int:user_id>/{action}/", friends.act, {"action": action}, f"{action}_friend"
        )
        for action in ("ask", "accept", "decline", "withdraw")
    ),
    *(path(f"home/{name}/", home.poll, {"name": name}, f"home_{name}") for name in home.CONTEXTS),
    path("tables/<slug:table_id>/score/", friends.score_panel, name="score_panel"),
]
