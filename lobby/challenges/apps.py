from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "lobby.challenges"

    def ready(self) -> None:
        from lobby.challenges import receivers, wording  # noqa: F401
