"""The command that takes one incoming mail."""

import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from notifications.inbound.message import MAX_BYTES, Ignored, parse
from notifications.inbound.reply import reply_text
from notifications.mail_replies import receive

# EX_TEMPFAIL, on which a mail server keeps the message and tries again.
_TRY_AGAIN = 75


class Command(BaseCommand):
    help = "Read one mail message from standard input, and post it if it is a reply to the site's mail."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="print the text that would be posted, and stop")

    def handle(self, *args: Any, dry_run: bool, **options: Any) -> None:
        raw = sys.stdin.buffer.read(MAX_BYTES + 1)
        try:
            if dry_run:
                outcome = reply_text(parse(raw)) or "ignored: there is no text of the writer's own"
            else:
                outcome = receive(raw)
        except Ignored as reason:
            outcome = f"ignored: {reason}"
        except DatabaseError as error:
            raise CommandError(f"The database can't be used: {error}", returncode=_TRY_AGAIN) from error
        # A mail server runs this with no locale, and the text may be in any script.
        sys.stdout.buffer.write(f"{outcome}\n".encode("utf-8", "replace"))
