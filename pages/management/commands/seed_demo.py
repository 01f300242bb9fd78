"""The command that fills an empty site with the sample campaign."""

import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from accounts.models import User
from pages.demo.cast import set_the_table
from pages.demo.first_session import play_first_session
from pages.demo.second_session import play_second_session


class Command(BaseCommand):
    help = "Fill an empty site with a sample campaign in mid-play, and print its sign-ins."

    def handle(self, *args: Any, **options: Any) -> None:
        if User.objects.exists():
            raise CommandError("This site has accounts already. `postapoc demo` serves the sample on data of its own.")
        password = f"dry-{secrets.token_hex(4)}"
        with transaction.atomic():
            table = set_the_table(password)
            play_first_session(table)
            play_second_session(table)
        self.stdout.write(f"Sign in to “{table.gm.campaign.name}” with the password {password} as any of:")
        for who, member in table.members.items():
            assert member.user
            part = "the GM" if member.is_gm else f"who plays {who}"
            self.stdout.write(f"  {member.user.email:<20}{member.name}, {part}")
