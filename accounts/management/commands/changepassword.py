"""`postapoc changepassword`: Django's command, taking an email address in any case."""

from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError


class Command(changepassword.Command):
    help = "Set the password of the account with this address."

    def handle(self, *args: Any, username: str | None, **options: Any) -> Any:
        if not username:
            raise CommandError("Give the account's address.")
        return super().handle(*args, username=username.strip().lower(), **options)
