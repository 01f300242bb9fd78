"""`postapoc make-admin`: name an administrator, or take the right away."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts.models import User


class Command(BaseCommand):
    help = "Let an account see the site's status and suspend others. A suspended account is restored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--revoke", action="store_true", help="take the right away instead")

    def handle(self, *args: Any, email: str, revoke: bool, **options: Any) -> None:
        if revoke:
            changes = {"is_admin": False}
            outcome = f"{email} is not an administrator."
        else:
            changes = {"is_admin": True, "is_active": True}
            outcome = f"{email} is an administrator."
        if not User.objects.filter(email=email.strip().lower()).update(**changes):
            raise CommandError(f"No account has the address {email}.")
        self.stdout.write(outcome)
