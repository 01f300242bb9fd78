"""Runs a `manage.py` command, and explains the failures that they all share."""

import difflib
import sys
from collections.abc import Iterable

from django.conf import settings
from django.core.management import BaseCommand, ManagementUtility, get_commands
from django.db import OperationalError, ProgrammingError, connection


class Utility(ManagementUtility):
    """Django's command line, which also suggests our own commands for one that is mistyped."""

    others: Iterable[str] = ()

    def fetch_command(self, subcommand: str) -> BaseCommand:
        if subcommand in get_commands() or not settings.configured:
            return super().fetch_command(subcommand)
        nearest = difflib.get_close_matches(subcommand, [*self.others, *get_commands()], n=1)
        advice = f"Did you mean {nearest[0]}?" if nearest else "`postapoc help` lists them."
        sys.exit(f"There is no command “{subcommand}”. {advice}".replace("_", "-"))


def manage(command: str, args: list[str], others: Iterable[str]) -> None:
    """`others` are the commands that Django doesn't know of."""
    utility = Utility(["postapoc", command, *args])
    utility.others = others
    try:
        utility.execute()
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in args:
            raise
        where = connection.settings_dict["NAME"] if connection.vendor == "sqlite" else "that DATABASE_URL names"
        sys.exit(
            f"The database {where} can't be used: {error}\n"
            "Give this command the same POSTAPOC_DATA_DIR and DATABASE_URL as the site, and start the site once first."
        )
