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
        changes = {"is_admin": False} if revoke else {"is_admin": True, "is_active": True}
        if not User.objects.filter(email=email.strip().lower()).update(**changes):
            raise CommandError(f"No account has the address {email}.")
        self.stdout.write(f"{email} is {'not ' if revoke else ''}an administrator.")
