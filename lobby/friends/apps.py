from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "lobby.friends"

    def ready(self) -> None:
        from lobby.friends import receivers  # noqa: F401
