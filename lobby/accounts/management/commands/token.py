from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from lobby.accounts import actions, tokens
from lobby.accounts.forms import NameField
from lobby.accounts.models import User
from lobby.errors import Conflict


class Command(BaseCommand):
    help = "Print a new API token for an account, which is made if it is missing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        try:
            name = NameField().clean(name)
        except ValidationError as error:
            raise CommandError(f"That is no name for a player. {error.messages[0]}") from None
        _migrate_if_due()
        with transaction.atomic():
            user = User.objects.named(name).first() or _new_account(name)
            if not user.is_active:
                raise CommandError(f"{user.username} is banned.")
            if user.is_guest:
                raise CommandError(f"{user.username} is a guest, and guests have no tokens.")
            token = tokens.issue(user, "speedtisch token")
        self.stdout.write(token)


def _new_account(name: str) -> User:
    user = User(username=name)
    user.set_unusable_password()
    try:
        actions.sign_up(user)
    except Conflict as refusal:
        raise CommandError(refusal.message) from None
    return user


def _migrate_if_due() -> None:
    """A token may be wanted before the site has ever been served."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)
